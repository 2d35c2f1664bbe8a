#include "store/member_names.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace rolecall {
namespace {

struct CodePage {
    const char* name;
    const char* misread;  ///< Matches what other pages' names come out as in this one.
};

// Western Europe, Cyrillic, Korean, simplified Chinese, Japanese, traditional Chinese and Central Europe.
constexpr auto code_pages = std::to_array<CodePage>({
    {"cp850", R"([^[:ascii:]\p{Latin}´]|[^[:ascii:]]{3}|[^[:ascii:]].[^[:ascii:]].[^[:ascii:]].[^[:ascii:]])"},
    {"cp866", R"([^[:ascii:]А-яЁё№]|[A-Za-z]\p{Cyrillic}|\p{Cyrillic}[A-Za-z]|[а-я][А-Я]{2}|[а-я][А-Я].?[а-я][А-Я])"},
    {"ibm-970", R"([^[:ascii:]\p{Hangul}])"},
    {"ibm-1383", R"([^[:ascii:]\p{Han}\p{P}])"},
    {"windows-31j",
     R"([^[:ascii:]\p{Han}\p{Hiragana}\x{30A0}-\x{30FF}\x{3000}-\x{303F}\x{FF01}-\x{FF5E}]|[a-z]\p{Han}[a-z])"},
    {"windows-950", R"([^[:ascii:]\p{Han}\p{P}]|[a-z]\p{Han}[a-z])"},
    {"cp852", R"([^[:ascii:]\p{Latin}])"},
});

std::string in_code_page(std::string_view bytes, const char* page) {
    return to_utf8(icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), page));
}

}  // namespace

std::vector<std::string> decoded_names(std::vector<std::string> names) {
    std::string legacy;
    for (const auto& name : names) {
        legacy += valid_utf8(name) == name ? "" : name + "  \n  ";
    }
    if (legacy.empty()) {
        return names;
    }
    const auto* page = std::ranges::find_if(code_pages, [&](const CodePage& each) {
        const std::string text = in_code_page(legacy, each.name);
        return text.find('\x1A') == std::string::npos && !RE2::PartialMatch(text, each.misread);
    });
    for (auto& name : names) {
        if (valid_utf8(name) != name) {
            // The format's own default has a character for every byte.
            name = in_code_page(name, page == code_pages.end() ? "cp437" : page->name);
        }
    }
    return names;
}

}  // namespace rolecall

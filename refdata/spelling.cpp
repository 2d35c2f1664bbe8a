#include "refdata/spelling.hpp"

#include "refdata/job_title.hpp"
#include "refdata/organisation_name.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall::refdata {

std::vector<Words> spellings(ReferenceKind kind, const Name& name) {
    const std::string_view text = name.text;
    if (kind == ReferenceKind::titles) {
        return {in_singular(title_words(text))};
    }
    if (kind == ReferenceKind::skills) {
        return {skill_words(text)};
    }
    if (name.type == NameType::domain) {
        return {{name.text}};
    }
    std::vector<Words> all{organisation_name(text).words};
    if (const auto plain = with_umlauts_written_out(text); plain != text) {
        all.push_back(organisation_name(plain).words);
    }
    // People write "Cobham" for "Cobham (United Kingdom)".
    if (const auto bracket = text.rfind('('); text.ends_with(')') && bracket != std::string_view::npos) {
        all.push_back(organisation_name(text.substr(0, bracket)).words);
    }
    return all;
}

std::string key_of(ReferenceKind kind, std::string_view text) {
    return joined(spellings(kind, {.text = std::string(text)}).front(), "");
}

bool is_same_name(ReferenceKind kind, std::string_view a, std::string_view b) {
    return key_of(kind, a) == key_of(kind, b) &&
           (kind != ReferenceKind::organisations || organisation_name(a).forms == organisation_name(b).forms);
}

}  // namespace rolecall::refdata

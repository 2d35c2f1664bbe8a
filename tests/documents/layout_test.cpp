#include "documents/layout/layout.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include "base/text.hpp"
#include "documents/document_json.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "support/catch.hpp"

namespace rolecall::layout {
namespace {

/// Words that no rule may drop or run together, at any place and size, among dates, bullets and headings.
std::vector<PageWords> any_pages() {
    const std::vector<std::string> others{"2019", "–", "Present", "•", "Skills", "Experience", "of", "May"};
    std::vector<PageWords> pages(*rc::gen::inRange<std::size_t>(1, 3), {.page = {600, 800}});
    int count = 0;
    for (auto& page : pages) {
        const auto choices =
            *rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 1'000'000)));
        for (const int choice : choices) {
            const double left = choice % 13 * 41;
            const double top = 150 + choice / 13 % 40 * 6;
            const int size = 8 + choice / 520 % 3 * 2;
            const auto other = static_cast<std::size_t>(choice / 1560 % 16);
            page.words.push_back({other < others.size() ? others[other] : "Wq" + std::to_string(count++) + "z",
                                  {left, top, left + 38, top + size},
                                  {size * 10, choice % 5 == 0}});
        }
    }
    return pages;
}

TEST_CASE("layout keeps every word once, in lines that pass the parent's checks") {
    REQUIRE(rc::check([] {
        const auto pages = any_pages();
        Document document{.route = "pdf-text"};
        lay_out(pages, document);
        parse_result_from_json(to_json(document));
        std::string text;
        for (const auto& line : document.lines) {
            text += line.text + '\n';
        }
        for (const auto& page : pages) {
            for (const auto& word : page.words) {
                const auto at = text.find(word.text);
                RC_ASSERT(!word.text.starts_with("Wq") || (at != std::string::npos && at == text.rfind(word.text)));
            }
        }
    }));
}

TEST_CASE("a range goes on in the next line only where it can") {
    CHECK(date_sequel("Jan 2019 –", "Present") == Sequel::surely);
    CHECK(date_sequel("September", "2019 – March") == Sequel::surely);
    CHECK(date_sequel("03/19", "bis 05/21") == Sequel::surely);
    CHECK(date_sequel("2015", "2018") == Sequel::perhaps);
    CHECK(date_sequel("2019 –", "2017") == Sequel::no);
    CHECK(date_sequel("2022 –", "2016 – 2022") == Sequel::no);
    CHECK(date_sequel("2017-19", "2020") == Sequel::no);
    CHECK(date_sequel("2019 –", "Leeds") == Sequel::no);
}

TEST_CASE("characters are mended into what a person sees") {
    CHECK(mend_characters("O\uFB03ce\u00A0Man\u00ADager\u200B") == "Office Manager");
    CHECK(mend_characters("M¨uller, Mart\u0131\u0301n") == "Müller, Martín");
    CHECK(mend_characters("EducaƟon") == "Education");
    CHECK(mend_characters("\uF0B7 2019 \uF02D 2020 \uE001") == "• 2019 – 2020 ");
}

}  // namespace
}  // namespace rolecall::layout

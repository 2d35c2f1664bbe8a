#include <unicode/translit.h>

#include <catch2/catch.hpp>
#include <memory>

#include "base/unicode.hpp"
#include "lexicon/glossary.hpp"
#include "lexicon/wording.hpp"

namespace rolecall {
namespace {

TEST_CASE("each language has its headings, whatever the case and accents") {
    for (const auto* heading : {"EXPERIÊNCIA PROFISSIONAL", "Esperienze", "Werkervaring", "DOŚWIADCZENIE",
                                "İŞ DENEYİMİ", "工作经历", "Опыт работы", "Pengalaman Kerja", "Työkokemus"}) {
        CAPTURE(heading);
        CHECK(Wording(heading).is(HeadingTerm::work));
    }
}

TEST_CASE("a month has its number in each language and case") {
    CHECK(meaning_of(fold("Października")).month == 10);
    CHECK(meaning_of(fold("Ağustos")).month == 8);
    CHECK(meaning_of(fold("Декабрь")).month == 12);
    CHECK(meaning_of("giugno").month == 6);
    // These are English words too.
    CHECK(meaning_of("out").month == 0);
    CHECK(meaning_of("mart").month == 0);
}

TEST_CASE("a compound has the meaning of its ending, and so has the ending alone") {
    CHECK(Wording("Magazijnmedewerker").is(WordTerm::title));
    CHECK(Wording("Medewerker").is(WordTerm::title));
    CHECK(Wording("青禾物流有限公司").is(WordTerm::organisation));
    CHECK_FALSE(Wording("Guzman").has(WordTerm::title));
}

TEST_CASE("the gazetteer names towns and countries, but takes no word from another list") {
    CHECK(Wording("Bielsko-Biała").is(WordTerm::town));
    CHECK(Wording("Paesi Bassi").is(WordTerm::country));
    CHECK(Wording("Germany").is(WordTerm::country));
    CHECK_FALSE(Wording("Nokia").has(WordTerm::town));
    CHECK_FALSE(Wording("Enterprise").has(WordTerm::town));
}

TEST_CASE("a glossary labels phrases whatever their spaces, and merges the languages") {
    using namespace lexicon;
    constexpr Glossary forms(MatchList::legal_form);
    const std::vector<std::string> words{"kelso", "g", "m", "b", "h"};
    CHECK(forms.trailing(words) == 4);
    CHECK(forms.leading(words) == 0);
    CHECK(forms.label("gmbh") == "gmbh/de");
    CHECK(forms.has("有限公司"));
    CHECK(Glossary(MatchList::seniority).label("starszy") == "senior");
    CHECK(Glossary(MatchList::related_word).label("c#") == "software");
    CHECK(Glossary(MatchList::organisation_ending).alike("motor") == std::vector<std::string>{"motor", "motors"});
    CHECK_FALSE(Glossary(MatchList::place).has("gmbh"));
}

TEST_CASE("the table's letters, and fold's short cut, agree with ICU's transliterator") {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::Transliterator> to_latin(
        icu::Transliterator::createInstance("NFKC; Any-Latin; Latin-ASCII; Lower", UTRANS_FORWARD, status));
    for (UChar32 code = 0xC0; code < 0x250; ++code) {
        icu::UnicodeString text(code);
        const std::string letter = to_utf8(text);
        to_latin->transliterate(text);
        CHECK(fold(letter) == to_utf8(text));
        CHECK((code == 0xD7 || code == 0xF7 || lexicon::folded_letter(letter) == fold(letter)));
    }
}

}  // namespace
}  // namespace rolecall

#include <algorithm>

#include "lexicon/wording.hpp"
#include "record/outline/outline.hpp"
#include "support/catch.hpp"
#include "support/typed_document.hpp"

using namespace rolecall;

namespace {

Outline outline_in(std::string_view text) {
    return outline_of(test::typed_document(text), {2026, 12, 31});
}

std::string sections_in(std::string_view text) {
    std::string kinds;
    for (const auto& section : outline_in(text).sections) {
        kinds.append(kinds.empty() ? "" : " ").append(name_of(section.kind));
    }
    return kinds;
}

std::string work_dates_in(std::string_view text) {
    std::string all;
    for (const auto& range : work_history_dates(outline_in(text))) {
        all += (all.empty() ? "" : "; ") + range.written;
    }
    return all;
}

}  // namespace

TEST_CASE("headings are known by their words, in any of the languages") {
    CHECK(sections_in("Ada\nRelevant Work Experience:\nx\nAus- und Weiterbildung\nx\nCompétences "
                      "techniques\nx\nVoluntariado\nx") == "top work education skills volunteering");
}

TEST_CASE("an unknown heading is known by looking like the others") {
    CHECK(sections_in("Ada\n\nEDUCATION\nx\n\nTHE ROAD SO FAR\nx\n\nSKILLS\nx") == "top education unknown skills");
}

TEST_CASE("a heading within a job does not end the work history") {
    CHECK(sections_in("Experience\nClerk, Acme 2019 - 2020\nAchievements\n• Won\nPorter, Hale 2015 - "
                      "2019\nAchievements\n• Won") == "work other");
}

TEST_CASE("years in descriptions are not work history") {
    CHECK(work_dates_in("Experience\nClerk, Acme\t2015 - 2020\n• Led the 2016-2017 audit of the northern stores\n"
                        "• Junior DBA SQL Server 7/2000.\n• Employee of the Month, June 2019\n"
                        "Environment: Oracle, Windows 2003-2008\nEducation\nBA, Leeds\t2011 - 2014") == "2015 - 2020");
}

TEST_CASE("jobs are work history with no heading, under a missed one, and in a sentence") {
    CHECK(work_dates_in("Ada\nDriver, Acme\t2015 - 2020\nZorbing, Hale\t2012 - 2015") == "2015 - 2020; 2012 - 2015");
    CHECK(work_dates_in("Ada\nLicences\nClass 1\nOn the road\nDriver, Acme\t2015 - 2020") == "2015 - 2020");
    CHECK(work_dates_in(
              "Experience\n• Worked as a clerk at Acme from May 2015 to June 2020, mostly on the night shift") ==
          "from May 2015 to June 2020");
}

TEST_CASE("a time out of work is known in each language") {
    CHECK(Wording("Career break (family)").has(WordTerm::career_break));
    CHECK(Wording("Elternzeit").has(WordTerm::career_break));
    CHECK(Wording("Congé parental").has(WordTerm::career_break));
    CHECK_FALSE(Wording("Careers Adviser").has(WordTerm::career_break));
}

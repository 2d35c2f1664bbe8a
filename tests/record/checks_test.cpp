#include "record/sheet.hpp"
#include "support/catch.hpp"

using namespace rolecall;
using namespace rolecall::test;

namespace {

/// One role, on line 3.
Submission one_role(const char* start, const char* end) {
    return {.person = {"Ann Lee"}, .roles = {cite(3, 3, "Cook", "Larch Foods", start, end)}};
}

Sheet dated(const std::string& dates) {
    return Sheet("Ann Lee\nExperience\nCook, Larch Foods\t" + dates);
}

}  // namespace

TEST_CASE("what is stored is the CV's text, and never the quote") {
    const Reading reading = Sheet(career).check(honest());
    CHECK(reading.check_flags.faults.empty());
    CHECK(reading.check_flags.cv_flags.empty());
    const Role& role = reading.record.roles.front();
    CHECK(role.employer == "Øresund Bank A/S");
    CHECK(role.heading == "Øresund Bank A/S");
    CHECK(role.raw.starts_with("Senior Analyst\tMar 2021 - Present\n• Built"));
    CHECK(role.description.value().starts_with("• Built"));
    CHECK(role.start == PartialDate{2021, 3});
    CHECK((role.is_current && !role.end));
    CHECK(reading.record.person.name == "Inès Okoro");
    CHECK(reading.record.skills.back().name == "Excel");
}

TEST_CASE("each kind of lie is a fault") {
    const Sheet sheet(career);
    const auto faults_after = [&](auto lie) {
        Submission submission = honest();
        lie(submission);
        return sheet.faults(submission);
    };
    using S = Submission;
    CHECK(faults_after([](S& s) { s.roles[2].employer = "Google"; }) == Codes{"not_in_lines"});
    CHECK(faults_after([](S& s) { s.roles[2].employer = "Larch Food"; }) == Codes{"not_in_lines"});
    CHECK(faults_after([](S& s) { s.roles[2].title = "Senior Analyst"; }) == Codes{"not_in_lines"});
    CHECK(faults_after([](S& s) { s.roles[2].organisation_id = "C-2"; }) == Codes{"id_not_looked_up"});
    CHECK(faults_after([](S& s) { s.roles[1].organisation_id = "C-1"; }) == Codes{"id_not_looked_up"});
    CHECK(faults_after([](S& s) { s.roles.pop_back(); }) == Codes{"entry_not_covered"});
    CHECK(faults_after([](S& s) { s.roles[2].last_line = 99; }).front() == "bad_lines");
    CHECK(faults_after([](S& s) { s.person.email = "ines@example.com"; }) == Codes{"not_in_cv"});
    CHECK(faults_after([](S& s) { s.education = {{"Yale"}}; }) == Codes{"not_in_cv"});
    for (const auto* start : {"1 Jun 2018", "2018", "Jul 2018", "2018-06-01", "Mar 2021"}) {
        CHECK(faults_after([&](S& s) { s.roles[1].start = start; }).front() == "dates_not_in_lines");
    }
    CHECK(faults_after([](S& s) { s.roles[1].end = "Present"; }).front() == "dates_not_in_lines");
    CHECK(faults_after([](S& s) { s.roles[1].end = ""; }).front() == "dates_not_in_lines");
}

TEST_CASE("a reader may choose among the candidates of the role's own lookup") {
    Submission submission = honest();
    submission.roles[2].organisation_id = "C-1";
    const Reading reading = Sheet(career).check(submission);
    CHECK(reading.check_flags.faults.empty());
    CHECK(reading.record.roles[2].organisation == Link{"C-1", "Larch Food Group", "", Chooser::model});
    CHECK_FALSE(Sheet(career).check(honest()).record.roles[2].organisation);
}

TEST_CASE("a skill that the CV lacks is left out, at no cost") {
    const Sheet sheet("Ann Lee\nSkills\nC++, JavaScript, MySQL");
    const Reading reading = sheet.check({.skills = {"C", "Java", "SQL", "mysql"}});
    CHECK(reading.check_flags.faults.empty());
    REQUIRE(reading.record.skills.size() == 1);
    CHECK(reading.record.skills.front().name == "MySQL");
}

TEST_CASE("the CV's own oddities need no repair") {
    CHECK(dated("2020 - 2018").faults(one_role("2020", "2018")).empty());
    CHECK(dated("2020 - 2018").cv_flags(one_role("2020", "2018")) == Codes{"start_after_end"});
    CHECK(dated("Jun 2019 - 2019").cv_flags(one_role("Jun 2019", "2019")).empty());
    CHECK(dated("Mar 2028 - Present").cv_flags(one_role("Mar 2028", "Present")) == Codes{"future_date"});
    CHECK(dated("Mar 2026 - Mar 2027").cv_flags(one_role("Mar 2026", "Mar 2027")).empty());
    CHECK(dated("Jan 1965 - Jan 2020").cv_flags(one_role("Jan 1965", "Jan 2020")) == Codes{"implausible_span"});

    const Sheet sheet("Ann Lee\nExperience\nCook, Larch Foods\t2019 - 2020\nann@example, 12");
    Submission submission = one_role("2019", "2020");
    submission.person = {"Ann Lee", "ann@example", "12"};
    CHECK(sheet.cv_flags(submission) == Codes{"bad_email", "bad_phone"});
}

TEST_CASE("two dates of a sentence are a range, and a date that code reads in part is no fault of the reader") {
    const Reading prose =
        dated("I came in March 2018, and it was all over by May 2022").check(one_role("March 2018", "May 2022"));
    CHECK(prose.check_flags.faults.empty());
    CHECK(prose.record.roles[0].end == PartialDate{2022, 5});
    CHECK(dated("Vendémiaire 2018").faults(one_role("Vendémiaire 2018", "")).empty());
    CHECK(dated("Vendémiaire 2018").cv_flags(one_role("Vendémiaire 2018", "")) == Codes{"unread_date"});
}

TEST_CASE("a lone date is open only on the role that starts last, and never for a season") {
    const Sheet sheet("Ann Lee\nExperience\nCook, Larch Foods\t2021\nPorter, Elm Hotel\t2018");
    const auto roles = sheet
                           .check({.roles = {cite(3, 3, "Cook", "Larch Foods", "2021", ""),
                                             cite(4, 4, "Porter", "Elm Hotel", "2018", "")}})
                           .record.roles;
    CHECK((roles[0].is_current && !roles[0].end));
    CHECK((!roles[1].is_current && roles[1].end == PartialDate{2018}));
    CHECK(dated("Summer 2021").check(one_role("Summer 2021", "")).record.roles[0].end == PartialDate{2021});
}

TEST_CASE("roles may share a line of prose, and a name may wrap") {
    const Sheet sheet(
        "Ann Lee\nExperience\nWorked as Cook at Larch Foods from 2010 to 2012, then as Porter at Smith &\nSons from "
        "2012 to 2014.");
    const Reading reading = sheet.check({.roles = {cite(3, 3, "Cook", "Larch Foods", "2010", "2012"),
                                                   cite(3, 4, "Porter", "Smith & Sons", "2012", "2014")}});
    CHECK(reading.check_flags.faults.empty());
    CHECK(reading.record.roles[1].employer == "Smith & Sons");
}

TEST_CASE("a name may wrap within its cell, and not into another") {
    const Sheet sheet("Ann Marie\tann@example.com\nLee\t0113 496 0123\nEducation\nLeeds School of\tBFA, 2011\nDesign");
    const Reading reading =
        sheet.check({.person = {"Ann Marie Lee"}, .education = {{"Leeds School of Design", "BFA"}}});
    CHECK(reading.record.person.name == "Ann Marie Lee");
    CHECK(reading.record.education.at(0).institution == "Leeds School of Design");
    CHECK(sheet.cv.find_exactly("Ann Lee", sheet.cv.all_lines()).empty());
    CHECK(sheet.cv.find_exactly("Ann Marie 0113", sheet.cv.all_lines()).empty());
}

TEST_CASE("an employment type must be said of the job itself") {
    const auto type_in = [](const std::string& title, const std::string& below) {
        Submission submission{.roles = {cite(3, 4, title.c_str(), "Larch Foods", "2019", "2020")}};
        submission.roles[0].employment_type = EmploymentType::contract;
        const Sheet sheet("Ann Lee\nExperience\n" + title + ", Larch Foods\t2019 - 2020\n" + below);
        return sheet.check(submission).record.roles[0].employment_type;
    };
    CHECK(type_in("Cook", "6 month contract") == EmploymentType::contract);
    CHECK(type_in("Cook", "• Ran the kitchen (contract)") == EmploymentType::contract);
    CHECK(type_in("Contract Cook", "• Ran the kitchen") == EmploymentType::contract);
    CHECK(type_in("Cook", "• Won the catering contract") == EmploymentType::unknown);
    CHECK(type_in("Contract Manager", "• Ran the kitchen") == EmploymentType::unknown);
}

TEST_CASE("an education keeps to its own school and dates") {
    const Sheet sheet(
        "Ann Lee\nExperience\nCook, Larch Foods\t2019 - 2020\nEducation\nUniversity of York\nMSc Nutrition\n2015 - "
        "2016\nUniversity of Hull\nBSc Biology\n2011 - 2014");
    Submission submission = one_role("2019", "2020");
    const auto read = [&](std::vector<CitedEducation> education) {
        submission.education = std::move(education);
        return sheet.check(submission).record.education;
    };
    const auto right = read({{"University of York", "MSc Nutrition", 7}, {"University of Hull", "BSc Biology", 10}});
    CHECK((right[0].end == PartialDate{2016} && right[1].end == PartialDate{2014}));
    CHECK(sheet.cv_flags(submission).empty());
    for (const int line : {7, 10}) {
        CHECK_FALSE(
            read({{"University of York", "MSc Nutrition", line}, {"University of Hull", "BSc Biology", 7}})[1].end);
    }
    using Entries = std::vector<CitedEducation>;
    for (const auto& wrong : {Entries{{"MSc Nutrition", "University of York"}}, Entries{{"Larch Foods", "Cook"}}}) {
        read(wrong);
        CHECK(sheet.cv_flags(submission) == Codes{"mixed_up_education"});
    }
}

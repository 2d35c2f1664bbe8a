#include <fmt/core.h>

#include <random>

#include "lexicon/language_codes.hpp"
#include "record/custom_fields.hpp"
#include "record/degree.hpp"
#include "record/record_json.hpp"
#include "record/sheet.hpp"
#include "record/skill_mentions.hpp"
#include "record/skill_use.hpp"

#include "support/catch.hpp"

namespace rolecall::test {
namespace {

constexpr std::string_view profile_cv = R"(Ann Lee
ann@example.com | Node.js
Experience
Analyst, Larch Foods	Jan 2020 - Present
• Built Excel models, and moved reports to PostgreSQL
Clerk, Elm Bank	Jan 2018 - Dec 2018
• Kept the ledger
• Wrote queries for Postgres
Education
A levels, Leeds	2011 - 2013
BA History, Oxford	2013 - 2016
Skills
Postgres, Python, German, Advanced
Hobbies: chess, sailing
Certificates
First Aid at Work, Red Cross, March 2023
Languages
German (B2), English (native), Khortha
Publications
Food Journal 12(3), 2019
Notice: one month. Asking £55,000. Free from 1 May 2027. Happy to relocate.)";

std::vector<std::string> skill_names_of(const Record& record) {
    std::vector<std::string> names(record.skills.size());
    std::ranges::transform(record.skills, names.begin(), &Skill::name);
    return names;
}

std::string mentioned(std::string_view text) {
    static const std::vector<std::string> names{"R",     "Go",           "Excel", "SQL",  "C",      "C++",   "Java",
                                                "React", "React Native", "REST",  ".NET", "Spring", "German"};
    std::string found;
    for (const auto& mention : SkillNames(names).mentions_in(text)) {
        found += (found.empty() ? "" : "|") + names[mention.name];
    }
    return found;
}

Record described_record() {
    const Sheet sheet(profile_cv);
    Record record = sheet
                        .check({.roles = {cite(6, 8, "Clerk", "Elm Bank", "Jan 2018", "Dec 2018"),
                                          cite(4, 5, "Analyst", "Larch Foods", "Jan 2020", "Present")},
                                .skills = {"Postgres", "Python"}})
                        .record;
    record.skills.at(0).id = "S-1";
    add_described_skills(record, {{"Excel", "S-2"}, {"PostgreSQL", "S-1"}});
    settle(record);
    return record;
}

TEST_CASE("a language's name gives its code, in any language") {
    const auto [name, code] = GENERATE(table<std::string, std::string>({{"German", "de"},
                                                                        {"allemand", "de"},
                                                                        {"İngilizce", "en"},
                                                                        {"русский", "ru"},
                                                                        {"英语", "en"},
                                                                        {"Suomi", "fi"},
                                                                        {"Mandarin Chinese", "zh"},
                                                                        {"Język angielski", "en"},
                                                                        {"French Sign Language", "sgn"},
                                                                        {"Chinese (Cantonese)", "yue"},
                                                                        {"French Creole", "cpf"},
                                                                        {"Java", ""},
                                                                        {"", ""}}));
    CHECK(language_code_within(name) == code);
}

TEST_CASE("a degree's words give its level and field") {
    const auto [degree, facts] = GENERATE(table<std::string, std::string>({
        {"BSc (Hons) Mathematics", "6 Mathematics"},
        {"Bachelor of Science", "6 "},
        {"Bachelor's degree in Public Finance, GPA 3.8", "6 Public Finance"},
        {"Bachelor of Engineering - BE, Electronics", "6 Electronics"},
        {"B.Tech (Civil)", "6 Civil"},
        {"B.S. Secondary Education", "6 Secondary Education"},
        {"Actuarial Science, BSc degree", "6 Actuarial Science"},
        {"Master of Applied Finance (MAF)", "7 Applied Finance"},
        {"Master 2 Sécurité des réseaux", "7 Sécurité des réseaux"},
        {"Doctor of Philosophy in History of Science", "8 History of Science"},
        {"Doctor of Medicine", "7 "},
        {"High School Diploma", "3 "},
        {"Bac+5 en Finance", "7 Finance"},
        {"Laurea triennale in informatica", "6 informatica"},
        {"工学学士", "6 工学"},
        {"B.Tech + M.Tech in Civil Engineering", "7 Civil Engineering"},
        {"Bachelor and Master of Laws", "7 Laws"},
        {"Primary Education, BA", "6 Primary Education"},
        {"MA Secondary Education", "7 Secondary Education"},
        {"Secondary Education", "3 "},
        {"M.Arch 2019", "7 "},
        {"Diplôme de Licence en droit", "6 droit"},
        {"Diplom-Ingenieur (FH) Maschinenbau", "6 Maschinenbau"},
        {"Promotion in Chemie", "8 Chemie"},
        {"Bac+8", "8 "},
        {"Sijil Pelajaran Malaysia (SPM)", "3 "},
        {"Bachelor's Degree with Merit in Banking", "6 Banking"},
        {"Doctor of Optometry", "7 "},
        {"Baccalauréat en génie civil", "- génie civil"},
        {"Diploma in Health Promotion", "- Health Promotion"},
        {"Certificate in Primary Education", "- Primary Education"},
        {"Commercial Pilot Licence", "- "},
        {"Welding, March 2019", "- "},
        {"Pre-Med", "- "},
        {"Oracle DBA", "- "},
        {"Master Electrician", "- "},
        {"Diploma in Banking", "- Banking"},
        {"Certified Scrum Master", "- "},
        {"Chemistry", "- "},
        {"", "- "},
    }));
    const auto [level, field] = degree_facts(degree);
    CHECK(fmt::format("{} {}", level ? std::to_string(*level) : "-", field.value_or("")) == facts);
}

TEST_CASE("a name that is also a word counts only where it is used as a name") {
    const auto [text, names] = GENERATE(table<std::string, std::string>({
        {"Wrote services in Go for billing", "Go"},
        {"Tools: R, Go and SQL", "R|Go|SQL"},
        {"Built Excel models in sql", "Excel|SQL"},
        {"Used C/C++ and (.NET)", "C|C++|.NET"},
        {"Apps in React Native, not JavaScript", "React Native"},
        {"Java, Spring, REST", "Java|Spring|REST"},
        {"Led the go live and Go-to-market plans for R&D", ""},
        {"Excel at helping teams excel and react", ""},
        {"Raised a Series C in Spring 2019 with J. R. Hale", ""},
        {"Kept query.sql and app.java", ""},
        {"Served German clients and the rest, see java.com", ""},
    }));
    CHECK(mentioned(text) == names);
}

TEST_CASE("any text gives a field that is a part of it, and mentions that lie within it") {
    constexpr std::array pieces{"BSc", "Master of", " ",    " ",    "(", ")",  ",", "in",
                                "R",   "Go",        ".NET", "学士", "é", "\n", "2", "."};
    std::mt19937 chance(7);
    const SkillNames names({"R", "Go", ".NET", "Master of R", ""});
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (auto count = chance() % 10; count > 0; --count) {
            text += pieces.at(chance() % pieces.size());
        }
        CAPTURE(text);
        REQUIRE(text.find(degree_facts(text).field.value_or("")) != std::string::npos);
        REQUIRE(std::ranges::all_of(names.mentions_in(text), [&](SkillMention at) { return at.begin < text.size(); }));
    }
}

TEST_CASE("a skill has the roles that mention it by any of its names, with their months") {
    const Record record = described_record();
    CHECK(record.skills == std::vector<Skill>{{"Postgres", "S-1", true, {"PostgreSQL"}, {0, 1}, 96, "2026-12", {13}},
                                              {"Python", {}, true, {}, {}, {}, {}, {13}},
                                              {"Excel", "S-2", false, {}, {0}, 84, "2026-12", {5}}});
    CHECK(record_from_json(to_json(record)) == record);
}

TEST_CASE("skills follow a change to the roles") {
    Record record = described_record();
    record.roles.erase(record.roles.begin());
    settle(record);
    CHECK(skill_names_of(record) == Codes{"Postgres", "Python"});
    CHECK(record.skills.front() == Skill{"Postgres", "S-1", true, {"PostgreSQL"}, {0}, 12, "2018-12", {13}});
}

TEST_CASE("an entry of a cited list is the CV's own text, with its lines") {
    const Sheet sheet(profile_cv);
    Submission submission;
    submission.lists["certifications"] = {
        {16, {{"name", "first aid at work"}, {"issuer", "Red Cross"}, {"date", "March 2023"}}},
        {16, {{"name", "First Aid at Work"}}},
        {15, {{"name", "Certificates"}}}};
    submission.lists["languages"] = {{18, {{"name", "German"}, {"level", "B2"}}},
                                     {999, {{"name", "Khortha"}, {"level", "C2"}}}};
    const Record record = sheet.check(submission).record;
    CHECK(record.certifications ==
          std::vector<Certification>{{"First Aid at Work", "Red Cross", PartialDate{2023, 3}, {16}}});
    CHECK(record.languages == std::vector<Language>{{"German", "de", "B2", {18}}, {"Khortha", {}, {}, {18}}});

    submission.lists["languages"] = {{18, {{"name", "French"}}}};
    CHECK(std::ranges::count(sheet.faults(submission), "not_in_cv") == 1);
}

TEST_CASE("junk is left out with a note") {
    Submission submission{.person = {.name = "Ann Lee", .location = "Node.js"},
                          .education = {{"Leeds", "A levels", 10}, {"Oxford", "BA History", 11}},
                          .skills = {"Python", "12(3)", "sailing", "Advanced", "German"}};
    submission.lists["languages"] = {{18, {{"name", "German"}}}, {13, {{"name", "Python"}}}};
    const Record record = Sheet(profile_cv).check(submission).record;
    CHECK(skill_names_of(record) == Codes{"Python"});
    CHECK(record.languages.size() == 1);
    CHECK_FALSE(record.person.location);
    CHECK_FALSE(record.education.at(0).institution);
    CHECK(record.education.at(1).institution == "Oxford");
    CHECK(record.education.at(1).lines == std::vector{11});
    CHECK(std::ranges::count(record.flags, FlagCode::left_out, &Flag::code) == 6);
    CHECK(status_of(record.flags) == Status::accepted);
}

TEST_CASE("code gives a team's own field its type") {
    using enum FieldType;
    Submission submission{.fields = {{"notice"},
                                     {"pay", "", number},
                                     {"free", "", date},
                                     {"moves", "", boolean},
                                     {"tools", "", list},
                                     {"weeks", "", number},
                                     {"unsaid"}}};
    for (const auto& [field, quote] : std::vector<std::pair<std::string, std::string>>{{"notice", "one month"},
                                                                                       {"pay", "£55,000"},
                                                                                       {"free", "1 May 2027"},
                                                                                       {"moves", "Happy to relocate"},
                                                                                       {"tools", "Python"},
                                                                                       {"tools", "Postgres"},
                                                                                       {"weeks", "one month"}}) {
        submission.lists["custom"].push_back({21, {{"field", field}, {"quote", quote}, {"answer", "yes"}}});
    }
    const Record record = Sheet(profile_cv).check(submission).record;
    json::object values;
    for (const auto& [name, custom] : record.custom) {
        values[name] = json_at(to_json(record), "/custom/" + name + "/value");
    }
    CHECK(json_text(values) == R"({"free":"2027-05-01","moves":true,"notice":"one month","pay":55000,)"
                               R"("tools":["Python","Postgres"],"unsaid":null,"weeks":null})");
    CHECK(record.custom.at("weeks") == CustomValue{number, {}, "one month", {21}});
    CHECK(record_from_json(to_json(record)) == record);
}

TEST_CASE("a number is read only where it can be read in one way") {
    CHECK(number_in("55.000 €") == 55000);
    CHECK(number_in("CHF 1'200.50") == 1200.5);
    CHECK(number_in("Rs 1,20,000") == 120000);
    CHECK(number_in("$62.5k") == 62500);
    CHECK(number_in("2,5 Jahre") == 2.5);
    CHECK(number_in("1.2 Cr") == 12'000'000);
    for (const auto* text : {"50-60k", "3.875", "1.2m", "three", "1.2.3"}) {
        CHECK_FALSE(number_in(text));
    }
}

}  // namespace
}  // namespace rolecall::test

// Readings that are right, though the CV makes them hard to say.
#include <fmt/core.h>
#include <rapidcheck.h>

#include "record/checks/period.hpp"
#include "record/sheet.hpp"
#include "support/catch.hpp"

using namespace rolecall;
using namespace rolecall::test;

namespace {

Sheet history(const std::string& entries) {
    return Sheet("Ann Lee\nExperience\n" + entries);
}

CitedRole meaning(CitedRole role, const char* period) {
    role.period = period;
    return role;
}

/// The roles of a reading that must have no fault.
std::vector<Role> roles_read(const Sheet& sheet, std::vector<CitedRole> roles) {
    Reading reading = sheet.check({.person = {"Ann Lee"}, .roles = std::move(roles)});
    CHECK(codes_of(reading.check_flags.faults).empty());
    return std::move(reading.record.roles);
}

}  // namespace

TEST_CASE("a name may be glued to a date or to junk, or be a part of an unspaced line") {
    const auto [line, title, employer] = GENERATE(table<const char*, const char*, const char*>({
        {"Cook, Larch Foods Ltd04/2018-02/2023", "Cook", "Larch Foods Ltd"},
        {"Head CookLarch Foods\t04/2018-02/2023", "Head Cook", "Larch Foods"},
        {"COOKLarch Foodsï¼ Leeds\t04/2018-02/2023", "COOK", "Larch"},
        {"04/2018-02/2023在青禾物流有限公司担任运营经理", "运营经理", "青禾物流有限公司"},
    }));
    const auto roles = roles_read(history(line), {cite(3, 3, title, employer, "04/2018", "02/2023")});
    CHECK(roles[0].title == title);
    CHECK(roles[0].employer == employer);
    CHECK(roles[0].end == PartialDate{2023, 2});
}

TEST_CASE("a name may wrap past what another column put in its way") {
    const Sheet sheet = history("Larch Foods\t2015 - 2017\tClerical\t• fee collecting\nTyping:\nfast\tAssistant");
    CHECK(roles_read(sheet, {cite(3, 5, "Clerical Assistant", "Larch Foods", "2015", "2017")})[0].title ==
          "Clerical Assistant");
}

TEST_CASE("dates and an employer may stand far from their job") {
    const Sheet sheet = history("2019 - 2021\n2015 - 2017\nLarch Foods\nElm Hotel\nCook\n• Menus\nPorter\n• Bags");
    std::vector cited{cite(7, 8, "Cook", "Larch Foods", "2019", "2021", 5),
                      cite(9, 10, "Porter", "Elm Hotel", "2015", "2017", 6)};
    cited[0].dates_line = 3;
    cited[1].dates_line = 4;
    const auto roles = roles_read(sheet, cited);
    CHECK(roles[1].start == PartialDate{2015});
    CHECK(roles[1].raw == "Porter\n• Bags");
    CHECK(std::ranges::count(roles[1].evidence, 4, &Evidence::line) == 1);
}

TEST_CASE("a title under a dated employer has that range, or none") {
    const Sheet sheet = history("Larch Foods\t2015 - 2021\nHead Cook\t2019 - 2021\nCook\n• Menus");
    const CitedRole head = cite(4, 4, "Head Cook", "Larch Foods", "2019", "2021", 3);
    CHECK_FALSE(roles_read(sheet, {head, cite(5, 6, "Cook", "Larch Foods", "", "", 3)})[1].start);
    CHECK(roles_read(sheet, {head, cite(5, 6, "Cook", "Larch Foods", "2015", "2021", 3)})[1].start ==
          PartialDate{2015});
}

TEST_CASE("no entry is demanded for a second telling, a degree or a date within a description") {
    const Sheet sheet = history(
        "Cook, Larch Foods\t2015 - 2021\nNew menu\t2016 - 2017\nBSc Biology, York\t2011 - 2014\nLarch Foods, "
        "Cook\t2015 - "
        "2021");
    Submission submission{.roles = {cite(3, 4, "Cook", "Larch Foods", "2015", "2021")}};
    CHECK(sheet.faults(submission) == Codes{"entry_not_covered"});
    submission.education = {{"York", "BSc Biology", 5}};
    CHECK(sheet.faults(submission).empty());
}

TEST_CASE("a school-leaver needs no role") {
    const Sheet sheet("Ann Lee\nEducation\nA levels, Elm School, 2024 - 2026");
    CHECK(sheet.cv_flags({.person = {"Ann Lee"}, .education = {{"Elm School", "A levels", 3}}}).empty());
    CHECK(sheet.cv_flags({.person = {"Ann Lee"}}) == Codes{"no_roles"});
}

TEST_CASE("dates that code cannot read are a model's, as unconfirmed, if their digits bear it out") {
    const Sheet sheet = history("Cook, Larch Foods\t16ième de Brumaio 2018 jusquau jordhui");
    Submission submission{
        .person = {"Ann Lee"},
        .roles = {meaning(cite(3, 3, "Cook", "Larch Foods", "16ième de Brumaio 2018", "jordhui"), "2018-10-16/now")}};
    const Role role = sheet.check(submission).record.roles[0];
    CHECK((role.start == PartialDate{2018, 10, 16} && role.is_current));
    CHECK(sheet.unconfirmed(submission) == Codes{"dates_by_model"});
    submission.roles[0].period = "2017-10-16/now";
    CHECK(sheet.cv_flags(submission) == Codes{"unread_date"});
    CHECK_FALSE(sheet.check(submission).record.roles[0].start);
}

TEST_CASE("a name may claim the month that code took for the dates'") {
    const Sheet sheet = history("Cook, Cape May 2016 - June 2021");
    CHECK(roles_read(sheet, {meaning(cite(3, 3, "Cook", "Cape May", "2016", "June 2021"), "2016/2021-06")})[0].start ==
          PartialDate{2016});
    CHECK(sheet.faults({.roles = {meaning(cite(3, 3, "Cook", "Cape", "2016", "June 2021"), "2016/2021-06")}}) ==
          Codes{"dates_not_in_lines"});
}

TEST_CASE("a period is borne out only by every digit that is written") {
    const auto [period, start, end, is_borne] = GENERATE(table<const char*, const char*, const char*, bool>({
        {"2018-04/2023-02", "2018 IV", "2023 II", true},
        {"2019-06/2019-08", "Zun", "Zug 19", true},
        {"2019/2019", "Q3 2019", "", true},
        {"/2020-03", "", "3.2020", true},
        {"2018-04-03/2019-02-22", "03 04 2018", "22 02 2019", true},
        {"2018-03-04/2019-02-22", "03 04 2018", "22 02 2019", false},
        {"2018-04-03/now", "03/04/2018", "", false},
        {"2018/2023", "04 2018", "2023", false},
        {"2018-04/2023", "2018", "2023", false},
        {"2018-04-01/2023", "Zpril 2018", "2023", false},
        {"2018-05/2023", "April 2018", "2023", false},
        {"2018/now", "2018", "2023", false},
        {"2018/2023", "2018", "", false},
    }));
    CAPTURE(period, start, end);
    CHECK(is_borne_out(parse_period(period).value(), start, end) == is_borne);
}

TEST_CASE("a lone date is not open where anything shows the job to be over") {
    const auto is_current = [](const std::string& title, const std::string& rest, const char* period = "") {
        const Sheet sheet = history(title + ", Larch Foods\tJuly 2016" + rest);
        return roles_read(sheet, {meaning(cite(3, 4, title.c_str(), "Larch Foods", "July 2016", ""), period)})[0]
            .is_current;
    };
    CHECK(is_current("Cook", "\n• Runs the kitchen"));
    CHECK_FALSE(is_current("Marketing Intern", "\n• Runs the kitchen", "2016-07/now"));
    CHECK_FALSE(is_current("Cook", ", 5 weeks\n• Runs the kitchen", "2016-07/now"));
    CHECK_FALSE(is_current("Cook", "\n• Two-week placement."));
    CHECK_FALSE(is_current("Cook", "\n• Planned the menus"));
    CHECK_FALSE(is_current("Cook", "\n• Leitete die Küche", "2016-07/2016-07"));
}

TEST_CASE("wherever a reader draws the line between two roles, each bullet is in its own role's text") {
    const Sheet sheet = history(
        "Cook, Larch Foods\t2019 - 2021\n• Menus\n• Orders\nPorter, Elm Hotel\t2015 - 2017\n• Bags\nSkills\nKnots");
    const int last_of_first = GENERATE(3, 4, 5, 7);
    const auto roles =
        roles_read(sheet, {cite(3, last_of_first, "Cook", "Larch Foods", "2019", "2021"),
                           cite(std::min(last_of_first + 1, 6), 9, "Porter", "Elm Hotel", "2015", "2017")});
    CHECK(roles[0].description == "• Menus\n• Orders");
    CHECK(roles[1].description == "• Bags");
}

TEST_CASE("the text of many roles on one line grows in step with the line") {
    const auto bytes_for = [](int count, bool has_own_names) {
        std::string line;
        std::vector<CitedRole> cited;
        for (int index = 0; index < count; ++index) {
            const std::string year = std::to_string(1900 + index);
            const std::string title =
                has_own_names ? "Cook" + std::string(1, static_cast<char>('a' + index % 26)) : "Cook";
            line += fmt::format("{} Jan {} - Feb {}, ", has_own_names ? title : "", year, year);
            cited.push_back(
                cite(has_own_names ? 4 : 3, 4, title.c_str(), "", ("Jan " + year).c_str(), ("Feb " + year).c_str()));
        }
        std::size_t bytes = 0;
        for (const auto& role : roles_read(history("Cook\n" + line), cited)) {
            REQUIRE_FALSE(role.raw.empty());
            bytes += role.raw.size() + role.description.value_or("").size();
        }
        return bytes;
    };
    const bool has_own_names = GENERATE(true, false);
    CHECK(bytes_for(120, has_own_names) <= 4 * bytes_for(40, has_own_names));
}

TEST_CASE("whatever is found for a quote has the quote's letters, and no others") {
    const bool holds = rc::check([] {
        const auto words = rc::gen::container<std::vector<std::string>>(
            rc::gen::element<std::string>("Elm", "elm", "Oak ", " ", "\t", "\nx", "2019", "-", "青", "禾", "É"));
        const auto joined = [](const std::vector<std::string>& parts) {
            std::string text;
            std::ranges::for_each(parts, [&](const std::string& part) { text += part; });
            return text;
        };
        const auto letters = [](const std::string& text) {
            std::string folded = folded_words(text);
            std::erase(folded, ' ');
            return folded;
        };
        const Sheet sheet("x" + joined(*words));
        const std::string quote = joined(*rc::gen::resize(3, words));
        const TextLocation location = sheet.cv.find(quote, sheet.cv.all_lines());
        RC_ASSERT(location.empty() || letters(sheet.cv.text_at(location)) == letters(quote));
    });
    CHECK(holds);
}

#include <fmt/core.h>
#include <rapidcheck.h>

#include <array>
#include <utility>

#include "record/outline/outline.hpp"
#include "support/catch.hpp"
#include "support/typed_document.hpp"

using namespace rolecall;

namespace {

constexpr PartialDate today{2026, 12, 31};

std::string shown(const DateMark& mark) {
    return mark.date ? iso_text(*mark.date) : "XX";
}

/// "2019-06..2019-08" is closed, "2019.." open and "2019" lone; "?" marks an unknown order and "~" a season.
std::string dates_in(std::string_view text) {
    std::string all;
    for (const auto& range : outline_of(test::typed_document(text), today).dates) {
        all += (all.empty() ? "" : " ") + shown(range.start) + (range.shape == RangeShape::lone ? "" : "..");
        all += range.shape == RangeShape::closed ? shown(*range.end) : "";
        all += std::string(range.order_ambiguous ? "?" : "") + (range.is_season ? "~" : "");
    }
    return all;
}

void check_dates(std::initializer_list<std::pair<const char*, const char*>> cases) {
    for (const auto& [text, expected] : cases) {
        CAPTURE(text);
        CHECK(dates_in(text) == expected);
    }
}

}  // namespace

TEST_CASE("a date keeps the precision that it was written in") {
    check_dates({
        {"Jan. 2021 to Sept 2022", "2021-01..2022-09"},
        {"Feb, 2022 - March,2023", "2022-02..2023-03"},
        {"2015 – Mar 2018", "2015..2018-03"},
        {"06/2019-08/2020", "2019-06..2020-08"},
        {"03-2019 - 05-2020", "2019-03..2020-05"},
        {"03.2019 bis 05.2020", "2019-03..2020-05"},
        {"2017-10-06 — 2021-01-09", "2017-10-06..2021-01-09"},
        {"2010-11 - 2012-03", "2010-11..2012-03"},
        {"2022-10 .. 2023-06", "2022-10..2023-06"},
        {"2015年8月至2017年6月", "2015-08..2017-06"},
        {"Editor, Vogue Mag 2015 - 2018", "2015..2018"},
        {"Febr 2017 to Current", "2017-02.."},
        {"Since Jun” 2006 To Feb 2011", "2006-06..2011-02"},
        {"2016 / 09 - University of Bremen", "2016-09"},
        {"3rd of March 2015 till 21st June 2018", "2015-03-03..2018-06-21"},
        {"March 3, 2015 through June 21st, 2018", "2015-03-03..2018-06-21"},
        {"12-Jan-15 to 3-Mar-17", "2015-01-12..2017-03-03"},
        {"Jan2019-Mar2020", "2019-01..2020-03"},
        {"Jan-2019 – Mar-2020", "2019-01..2020-03"},
        {"2019 Jan - 2020 Mar", "2019-01..2020-03"},
        {"de marzo de 2019 a junio del 2021", "2019-03..2021-06"},
        {"du 1er février 2019 au 30 août 2022", "2019-02-01..2022-08-30"},
        {"Spring 2019", "2019~"},
        {"Q3 2019 - Q1 2020", "2019..2020~"},
        {"June 20XX - May 20XX", "XX..XX"},
    });
}

TEST_CASE("an open end never becomes a date") {
    check_dates({
        {"Dec'05 - till date", "2005-12.."},
        {"Aug 2023 to date", "2023-08.."},
        {"2022-05 —", "2022-05.."},
        {"Analyst (2019 – )", "2019.."},
        {"since 2019", "2019.."},
        {"seit 04/2021\tTeamleiter", "2021-04.."},
        {"avril 2023 – aujourd’hui", "2023-04.."},
        {"2019 onwards", "2019.."},
        {"May 2019 Present", "2019-05.."},
        {"07.2017 - obecnie", "2017-07.."},
        {"2017 - настоящее время", "2017.."},
        {"June 2022 - Present (4 years 1 month)", "2022-06.."},
    });
}

TEST_CASE("a short end or start takes the rest from the other") {
    check_dates({
        {"Jun - Aug 2019", "2019-06..2019-08"},
        {"Nov - Feb 2019", "2018-11..2019-02"},
        {"Jun-Aug 19", "2019-06..2019-08"},
        {"03 - 05/2019", "2019-03..2019-05"},
        {"Jan 15 - Mar 17, 2019", "2019-01-15..2019-03-17"},
        {"Jan 15 - Mar 17", "2015-01..2017-03"},
        {"06/98 - 08/03", "1998-06..2003-08"},
        {"2017-19", "2017..2019"},
        {"1998–02", "1998..2002"},
        {"2008-09", "2008..2009"},
        {"2008-09\nx\n2012-03", "2008-09 2012-03"},
        {"2017/18", "2017..2018"},
        {"Mar'24", "2024-03"},
    });
}

TEST_CASE("the document settles the order of day and month, or nothing does") {
    check_dates({
        {"04/07/2021 - 05/09/2022", "2021..2022?"},
        {"04/07/2021 - 05/09/2022\nBorn 23/08/1992", "2021-07-04..2022-09-05 1992-08-23"},
        {"04/07/2021 - 05/19/2022", "2021-04-07..2022-05-19"},
        {"04.07.2021 - 05.09.2022", "2021-07-04..2022-09-05"},
        {"04/07/2021 - now\n13/01/2020 x 01/13/2020", "2021..? 2020-01-13 2020-01-13"},
    });
}

TEST_CASE("a range may lie over cells and lines") {
    check_dates({
        {"22/06/2019 –\tAcme\tManager\n20/10/2025", "2019-06-22..2025-10-20"},
        {"ago. 2019 – mar.\tDependienta\n2023\t• Aumento", "2019-08..2023-03"},
        {"Aug. 2022 –\tEngineer\nNow\t• Built things", "2022-08.."},
        {"2021 –\tScientist\n2019 –\tLecturer", "2021.. 2019.."},
        {"2021 –\tScientist\n2019\tLecturer", "2021.. 2019"},
        {"Acme\tJan 2019\tMar 2020", "2019-01..2020-03"},
        {"From: Jan 2019\tTo: Mar 2020", "2019-01..2020-03"},
        {"Start date: Jan 2019\nEnd date: Mar 2020", "2019-01..2020-03"},
        {"Aujourd'hui\tArchitecte\nDécembre 2015\tEPI\nx\nNovembre 2015\tAnalyste\nAvril 2014",
         "2015-12.. 2014-04..2015-11"},
        {"2012 – 2015\tAide\nÉté 2011\tAgent", "2012..2015 2011~"},
        {"Acme\tFeb-2019\tOct-2021\nHale\tAug-2016\tJan-2019", "2019-02..2021-10 2016-08..2019-01"},
        {"2022\tFirst prize\n2017\tSecond prize", "2022 2017"},
    });
}

TEST_CASE("other numbers are no dates") {
    check_dates({{"Call 415-555-2019 about the $2000 bonus, 24/7, for 10-15 staff and 2000+ users in the 1990s", ""}});
}

TEST_CASE("months of other languages count only where a range needs them") {
    check_dates({
        {"Lipiec 2017 - Obecnie\nStyczeń 2013 - Czerwiec 2017", "2017-07.. 2013-01..2017-06"},
        {"marzec 2018 - obecnie", "2018-03.."},
        {"Clerk, Wal Mart 2019 - 2020", "2019..2020"},
    });
}

TEST_CASE("dates are read as other countries write them, and as files glue them") {
    check_dates({
        {"2018 IV - 2023 II", "2018-04..2023-02"},
        {"IV 2018 - 12.II.2023", "2018-04..2023-02-12"},
        {"Engineer II 2018 - 2023", "2018..2023"},
        {"2018г. – 2023 г.", "2018..2023"},
        {"01.03.2018r. - 05.2019 r.", "2018-03-01..2019-05"},
        {"2018, 16 April till 2023 Feb 22", "2018-04-16..2023-02-22"},
        {"2015年7月 - 2019年4月", "2015-07..2019-04"},
        {"2015년 7월 3일 ~ 2019년", "2015-07-03..2019"},
        {"Orford Ltd04/2018-02/2023", "2018-04..2023-02"},
        {"Depot ClerkMar 2018 - May 2019", "2018-03..2019-05"},
        {"20192021 Depot Clerk", "2019..2021"},
        {"4、2010.10~2014.06", "2010-10..2014-06"},
        {"Since-09.01.2017 to 19.07.2018", "2017-01-09..2018-07-19"},
        {"Od 14-go Września 2015 do 08-go Sierpnia 2016", "2015-09-14..2016-08-08"},
        {"2023 now Depot Clerk", "2023.."},
        {"Apr 2012 to Febr 2017", "2012-04..2017-02"},
        {"Decmeber 2006 - May 2007", "2006-12..2007-05"},
        {"Marketing 2006 - May 2007", "2006..2007-05"},
        {"Set. 2020 - Feb. 2021", "2020-09..2021-02"},
        {"Oktoba 2008 - Machi 2018", "2008-10..2018-03"},
        {"Hydref 2008 - Mawrth 2018", "2008-10..2018-03"},
        {"أكتوبر 2008 - مارس 2018", "2008-10..2018-03"},
        {"03.01.2021 - 06.01.2023\n01.15.2016 - 02.28.2021", "2021-03-01..2023-06-01 2016-01-15..2021-02-28"},
        {"05/11/2020 - 06/25/2021\n08/04/2013 - 27/09/2013", "2020-05-11..2021-06-25 2013-04-08..2013-09-27"},
    });
}

TEST_CASE("any range of months reads back as it was written") {
    CHECK(rc::check([] {
        constexpr std::array names{"Jan",  "February", "März", "avr.", "mayo", "June",
                                   "Jul.", "août",     "Sept", "Oct",  "Nov",  "dic."};
        const auto written = [&](PartialDate date) {
            const char* name = names.at(static_cast<std::size_t>(date.month - 1));
            return *rc::gen::element(
                fmt::format("{} {}", name, date.year), fmt::format("{}'{:02}", name, date.year % 100),
                fmt::format("{:02}/{}", date.month, date.year), fmt::format("{}.{:02}", date.year, date.month));
        };
        const auto between = [](int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)); };
        const PartialDate start{between(1960, 2026), between(1, 13)};
        const PartialDate end{between(start.year + 1, 2027), between(1, 13)};
        const std::string mark = *rc::gen::element<std::string>(" - ", " – ", " to ", " bis ", " —\n");
        RC_ASSERT(dates_in("Clerk, Acme\t" + written(start) + mark + written(end)) ==
                  iso_text(start) + ".." + iso_text(end));
    }));
}

TEST_CASE("in any text, dates are valid and point at their own bytes, and sections cover every line") {
    CHECK(rc::check([] {
        const auto pieces = *rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
            "2019", "20", "04", "31", "7", "Feb", "Summer", "Q", "XX", "since", "to", "Present", "-", "–", "/", ".",
            "'", " ", " ", "\t", "\n", "(", "é", "• ", "Experience", "Education", ":", "Manager"));
        std::string text;
        for (const auto& piece : pieces) {
            text += piece;
        }
        const Document document = test::typed_document(text);
        const Outline outline = outline_of(document, today);
        for (const auto& range : outline.dates) {
            const auto& line = document.lines.at(static_cast<std::size_t>(range.start.line - 1)).text;
            RC_ASSERT(range.start.text.starts_with(
                collapse_spaces(line.substr(range.start.begin, range.start.end - range.start.begin))));
            RC_ASSERT((!range.start.date || is_valid(*range.start.date)));
            RC_ASSERT((range.shape != RangeShape::open || !range.end || !range.end->date));
        }
        int covered = 0;
        for (const auto& section : outline.sections) {
            RC_ASSERT(section.first_line == covered + 1);
            covered = section.last_line;
        }
        RC_ASSERT(covered == static_cast<int>(document.lines.size()));
    }));
}

#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>

#include "reader/marked_up.hpp"
#include "support/catch.hpp"

using namespace rolecall;

namespace {

/// A name that no list knows.
std::string made_up_word() {
    return *rc::gen::element<std::string>("Brin", "Quel", "Thar", "Vox", "Zel") +
           *rc::gen::element<std::string>("dwick", "vane", "moth", "lusk");
}

}  // namespace

TEST_CASE("in any layout, roles at employers that no list knows are read right") {
    CHECK(rc::check([] {
        const std::string layout = *rc::gen::element<std::string>(
            "{0}, {1}\t{2}", "{1} | {0} | {2}", "{2}\t{0} at {1}", "**{0}**\n{1}, Leeds\n{2}", "**{1}**\t{2}\n{0}",
            "{2}\n{1} – {0}", "Company: {1}\nRole: {0}\nDuration: {2}", "{0} ({2})\n{1}",
            "Worked as {0} at {1} from {2}.");
        const std::string description =
            *rc::gen::element<std::string>("", "• Kept the records of the Finance Director in order\n",
                                           "Looked after the accounts of Tesco and its 2019 audit.\n");
        std::string text = "Ada Quill\nada.quill@example.com\n\n**EXPERIENCE**\n";
        std::vector<std::pair<Text, Text>> written;
        const int count = *rc::gen::element(1, 2, 3, 5);
        written.reserve(static_cast<std::size_t>(count));
        for (int year = 2024, left = count; left > 0; --left, year -= 3) {
            const auto title =
                *rc::gen::element<std::string>("Welder", "Head of Sales", "Staff Nurse", "Data Analyst II");
            written.emplace_back(title, made_up_word());
            text += fmt::format(fmt::runtime(layout), title, *written.back().second,
                                fmt::format("May {} to April {}", year - 3, year));
            text += "\n" + description + "\n";
        }
        const Reading reading = test::read_and_check(test::marked_up(text));
        std::vector<std::pair<Text, Text>> read;
        read.reserve(reading.record.roles.size());
        for (const auto& role : reading.record.roles) {
            read.emplace_back(role.title, role.employer);
        }
        RC_LOG(text);
        RC_ASSERT(reading.check_flags.faults.size() + reading.check_flags.cv_flags.size() == 0U);
        RC_ASSERT(std::ranges::equal(read, written));
    }));
}

TEST_CASE("in any jumble, every dated entry is accounted for and every cited line exists") {
    CHECK(rc::check([] {
        const auto pieces = *rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
            "Manager ", "Acme ", "Ltd", "Leeds", "TX", "2015 - 2020", "May 2019", "Present", " at ", " via ",
            "Client: ", "Role", "Worked as ", ", ", " - ", "-", "(", ")", ".", ":", "\t", "\n", "\n", "\n\n", "\n• ",
            "\nEducation\n", "\nSkills\n", "BSc ", "University ", "é", "a@b.co"));
        std::string text = "Ada Quill\nExperience\n";
        for (const auto& piece : pieces) {
            text += piece;
        }
        const Document document = test::typed_document(text);
        const Outline outline = outline_of(document, {2026, 12, 31});
        const Submission submission = builtin::read(document, outline);
        RC_LOG(text);
        const double confidence = submission.confidence.value_or(0);
        RC_ASSERT((0 <= confidence && confidence <= 1));
        RC_ASSERT(submission.weak_points.empty() == !submission.is_cv);
        for (const auto& role : submission.roles) {
            RC_ASSERT((1 <= role.first_line && role.first_line <= role.last_line));
            RC_ASSERT(role.last_line <= static_cast<int>(document.lines.size()));
        }
        for (const auto& range : submission.is_cv ? work_history_dates(outline) : std::vector<DateRange>()) {
            const auto is_role = [&](const CitedRole& role) { return role.start == range.start.text; };
            RC_ASSERT((std::ranges::any_of(submission.roles, is_role) ||
                       std::ranges::count(submission.not_roles, range.start.line, &OtherEntry::line) > 0));
        }
    }));
}

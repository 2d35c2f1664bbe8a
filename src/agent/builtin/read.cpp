#include "agent/builtin/read.hpp"

#include "record/outline/vocabulary.hpp"

namespace rolecall::builtin {

Submission read(const Document& document, const Outline& outline) {
    Submission submission;
    if (!document.lines.empty()) {
        submission.person.name = document.lines.front().text;
    }
    for (const auto& range : work_history_dates(outline)) {
        const Stretch& at = range.stretches.front();
        CitedRole role{.first_line = at.line, .last_line = range.stretches.back().line, .start = range.start.text};
        role.end = range.end ? range.end->text : "";
        const std::string_view line = document.lines[static_cast<std::size_t>(at.line - 1)].text;
        for (const auto part : split(line.substr(0, at.begin), ',')) {
            auto& name = Wording(part).has(WordTerm::title) ? role.title : role.employer;
            name = name.empty() ? trim(part) : name;
        }
        if (role.title.empty() || role.employer.empty()) {
            submission.doubts.push_back({at.line, "The title or the employer is not on the line of the dates."});
        }
        submission.roles.push_back(role);
    }
    return submission;
}

}  // namespace rolecall::builtin

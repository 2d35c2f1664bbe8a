#include "reader/citations.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "reader/spans/word_features.hpp"

namespace rolecall::builtin {
namespace {

class Citer {
public:
    Citer(const History& history, Submission& submission)
        : history_(history), zones_(history.zones), cv_(zones_.cv), submission_(submission) {
        for (const Entry& entry : history.entries) {
            if (entry.is_role) {
                roles_.push_back(&entry);
                for (const Label part : role_parts) {
                    ++uses_[entry.parts[part].span];
                }
            }
        }
    }

    void cite() {
        for (const Entry* entry : roles_) {
            submission_.roles.push_back(head_of(*entry));
            starts_.insert({submission_.roles.back().first_line, submission_.roles.back().heading_line});
        }
        list_other_entries();
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            CitedRole& role = submission_.roles[index];
            const bool shares_lines =
                index + 1 < roles_.size() && submission_.roles[index + 1].first_line <= role.last_line;
            role.last_line = shares_lines ? role.last_line : end_of_description(role.last_line);
            const int place = roles_[index]->parts[Label::place].span;
            const int line = place == none ? 0 : history_.line_of_span(place);
            if (line != 0 && (line == role.heading_line || (role.first_line <= line && line <= role.last_line))) {
                role.location = text_of(zones_, history_.spans[place]);
            }
        }
    }

private:
    std::string quote(const Entry& entry, Label part) const {
        const int span = entry.parts[part].span;
        return span == none ? "" : text_of(zones_, history_.spans[span]);
    }

    /// A layout may gather the dates of several roles away from their names.
    bool stands_apart(const Entry& entry, int title) const {
        constexpr int lines_of_a_head = 4;
        const int own = history_.line_of(entry);
        const int named = history_.line_of_span(title);
        const auto is_between = [&](const Entry* other) {
            return (history_.line_of(*other) - own) * (history_.line_of(*other) - named) < 0;
        };
        return uses_.at(title) == 1 && std::abs(own - named) > lines_of_a_head &&
               std::ranges::any_of(roles_, is_between);
    }

    CitedRole head_of(const Entry& entry) const {
        const int line = history_.line_of(entry);
        CitedRole role{.first_line = line,
                       .last_line = line,
                       .employer = quote(entry, Label::employer),
                       .employer_via = quote(entry, Label::agency),
                       .title = quote(entry, Label::title),
                       .confidence = rounded(entry.right[Label::exact])};
        if (entry.date != none) {
            const DateRange& range = history_.range(entry.date);
            role.start = range.start.text;
            role.end = range.end ? range.end->text : "";
            role.dates_line = range.start.line;
            role.last_line = range.ranges.back().line;
            if (const int title = entry.parts[Label::title].span; title != none && stands_apart(entry, title)) {
                role.first_line = role.last_line = history_.line_of_span(title);
            }
        }
        for (const Label part : {Label::title, Label::employer, Label::agency}) {
            const int span = entry.parts[part].span;
            if (span == none) {
                continue;
            }
            const int first = history_.line_of_span(span);
            const int last = zones_.tokens[history_.spans[span].end() - 1].at.line;
            // A name that several roles share stands outside the lines of each.
            const bool is_shared = part != Label::title && uses_.at(span) > 1;
            if (is_shared && (last < role.first_line || first > role.last_line) &&
                (role.heading_line == 0 || role.heading_line == first)) {
                role.heading_line = first;
            } else {
                role.first_line = std::min(role.first_line, first);
                role.last_line = std::max(role.last_line, last);
            }
        }
        role.employment_type = type_of(role);
        return role;
    }

    /// The checks leave it unknown unless the CV bears it out.
    EmploymentType type_of(const CitedRole& role) const {
        static constexpr std::array types{TypeTerm::internship, TypeTerm::volunteer, TypeTerm::freelance,
                                          TypeTerm::part_time,  TypeTerm::contract,  TypeTerm::full_time};
        constexpr std::size_t words_of_a_remark = 4;
        const Section& section = section_at(cv_.outline.sections, role.first_line);
        const auto is_stated = [&](TypeTerm type) {
            const int below = role.last_line + 1;
            bool stated = below <= section.last_line && cv_.wording(below).size() <= words_of_a_remark &&
                          cv_.wording(below).has(type) && !cv_.wording(below).has(WordTerm::title);
            for (int line = role.first_line; line <= std::min(role.last_line, role.first_line + 5); ++line) {
                stated = stated || (cv_.wording(line).has(type) && line != section.first_line);
            }
            return stated;
        };
        if (const auto* type = std::ranges::find_if(types, is_stated); type != types.end()) {
            return enum_named<EmploymentType>(name_of(*type)).value();
        }
        if (section.kind == SectionKind::volunteering) {
            return EmploymentType::volunteer;
        }
        return role.employer_via.empty() ? EmploymentType::unknown : EmploymentType::contract;
    }

    EntryKind kind_of(int line) const {
        const Wording& wording = cv_.wording(line);
        const auto names = [&](const Terms& terms) {
            return wording.has(terms) || (cv_.holds_only_dates(line) && line > 1 && cv_.wording(line - 1).has(terms));
        };
        if (names(WordTerm::career_break)) {
            return EntryKind::career_break;
        }
        if (starts_.contains(line) || (cv_.holds_only_dates(line) && starts_.contains(line - 1))) {
            return EntryKind::employer_block;
        }
        if (names(LabelTerm::project) || wording.starts_with(LabelTerm::dates)) {
            return EntryKind::project;
        }
        return zones_[line].zone[Label::education] > 0.5 ? EntryKind::education : EntryKind::other;
    }

    void list_other_entries() {
        std::set<int> used;
        for (const Entry* entry : roles_) {
            used.insert(entry->date);
        }
        for (int date = 0; date < std::ssize(history_.dates); ++date) {
            const int line = history_.range(date).start.line;
            auto& others = submission_.not_roles;
            if (history_.range(date).in_work_history && !used.contains(date) &&
                (others.empty() || others.back().line != line)) {
                others.push_back({line, kind_of(line)});
            }
        }
        for (const auto& [line, kind] : submission_.not_roles) {
            if (kind == EntryKind::career_break || kind == EntryKind::education) {
                starts_.insert(line);
            }
        }
    }

    int end_of_description(int head_end) const {
        const auto next = starts_.upper_bound(head_end);
        const int limit = std::min(next == starts_.end() ? cv_.count() : *next - 1,
                                   section_at(cv_.outline.sections, head_end).last_line);
        int last = head_end;
        while (last < limit && zones_[last + 1].most[Label::any] < 0.9) {
            ++last;
        }
        return last;
    }

    const History& history_;
    const Zones& zones_;
    const ReaderInput& cv_;
    Submission& submission_;
    std::vector<const Entry*> roles_;
    std::map<int, int> uses_;
    std::set<int> starts_;  ///< The lines at which a description ends.
};

}  // namespace

void cite_roles(const History& history, Submission& submission) {
    Citer(history, submission).cite();
}

double rounded(double probability) {
    return std::round(1000 * probability) / 1000;
}

}  // namespace rolecall::builtin

#include "record/checks/second_opinion.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "record/checks/set_aside.hpp"
#include "record/checks/unconfirmed.hpp"

namespace rolecall {
namespace {

std::string dates_of(const Role& role) {
    return fmt::format("{} to {}", role.start ? iso_text(*role.start) : "?",
                       role.end ? iso_text(*role.end) : std::string(role.is_current ? "now" : "?"));
}

std::string summary_of(const Role& role) {
    return fmt::format(R"("{}" at "{}", {})", role.title.value_or(""), role.employer.value_or(""), dates_of(role));
}

/// The same dates on the page or, for a role without any, the same name on the page.
bool is_same_entry(const GroundedRole& a, const GroundedRole& b) {
    if (a.dates && b.dates) {
        return overlap(a.dates->stretches, b.dates->stretches);
    }
    return overlap(a.title, b.title) || (a.title.empty() && b.title.empty() && overlap(a.employer, b.employer));
}

/// What the built-in reader was unsure of. A doubt about the name does not weaken what it says of the roles.
class Doubts {
public:
    Doubts(const Reading& built_in, const CvText& cv) : cv_(cv) {
        for (const auto* flags : {&built_in.findings.faults, &built_in.findings.oddities}) {
            for (const auto& flag : *flags) {
                roles_.insert(flag.role.value_or(no_role));
            }
        }
        const auto is_roleless = [](const Flag& flag) { return !flag.role; };
        about_history_ = built_in.grounded.empty() || std::ranges::any_of(built_in.findings.faults, is_roleless);
        for (const auto& doubt : built_in.submission.doubts) {
            lines_.insert(doubt.line);
            const auto has_it = [&](const GroundedRole& role) { return role.cites(doubt.line); };
            about_history_ |= !is_personal(doubt.line) && std::ranges::none_of(built_in.grounded, has_it);
        }
    }

    bool about_whole_cv() const { return lines_.contains(0); }
    /// About anything that is not one role's.
    bool beyond_roles() const { return roles_.contains(no_role); }
    /// About work that is in none of its roles.
    bool about_history() const { return about_history_; }
    bool about_own_lines(const GroundedRole& role) const { return roles_.contains(role.index); }
    bool about_role(const GroundedRole& role) const { return about_history_ || about_own_lines(role); }
    bool about_spot(const Spot& spot) const {
        return std::ranges::any_of(spot, [&](const Stretch& stretch) { return lines_.contains(stretch.line); });
    }
    const std::set<int>& lines() const { return lines_; }

private:
    static constexpr int no_role = -1;

    bool is_personal(int line) const {
        if (!cv_.all_lines().holds(line)) {
            return false;
        }
        const Section& section = cv_.section_of(line);
        return (section.kind == SectionKind::top || section.kind == SectionKind::contact) &&
               std::ranges::none_of(cv_.dates_in({section.first_line, section.last_line}), &DateRange::in_work_history);
    }

    const CvText& cv_;
    std::set<int> roles_;
    std::set<int> lines_;
    bool about_history_ = false;
};

class Comparison {
public:
    Comparison(const Reading& model, const Reading& built_in, const CvText& cv)
        : model_(model), built_in_(built_in), cv_(cv), doubts_(built_in, cv) {}

    SecondOpinion run() && {
        compare_person();
        std::vector<bool> is_paired(built_in_.grounded.size());
        for (const auto& role : model_.grounded) {
            const auto twin = std::ranges::find_if(built_in_.grounded, [&](const GroundedRole& other) {
                return !is_paired[other.index] && is_same_entry(role, other);
            });
            if (twin == built_in_.grounded.end()) {
                judge_added(role);
            } else {
                is_paired[twin->index] = true;
                compare_role(role, *twin);
            }
        }
        for (const auto& role : built_in_.grounded) {
            if (!is_paired[role.index] && model_.submission.is_cv) {
                judge_dropped(role);
            }
        }
        judge_set_aside();
        judge_second_person();
        return std::move(opinion_);
    }

private:
    void add(std::vector<Flag> flags) { std::ranges::move(flags, std::back_inserter(opinion_.flags)); }

    void disagree(std::optional<int> role, std::string message) {
        opinion_.flags.push_back({FlagCode::readers_disagree, Severity::review, role, std::move(message)});
    }

    void compare(const std::string& field, const Text& ours, const Text& theirs, bool matters,
                 std::optional<int> role) {
        if (folded_words(ours.value_or("")) == folded_words(theirs.value_or(""))) {
            ++opinion_.by_field[field].agreed;
            return;
        }
        ++opinion_.by_field[field].differed;
        if (matters) {
            disagree(role, fmt::format(R"(The model reads the {} as "{}", the built-in reader as "{}".)", field,
                                       ours.value_or(""), theirs.value_or("")));
        }
    }

    void compare_person() {
        const Person& ours = model_.record.person;
        const Person& theirs = built_in_.record.person;
        const auto is_sure_of = [&](const Text& value) {
            const auto is_doubted = [&](const Spot& spot) { return doubts_.about_spot(spot); };
            return model_.submission.is_cv &&
                   (!doubts_.beyond_roles() || (value && cv_.find_where(*value, is_doubted).empty()));
        };
        // An address and a number look the same in any language.
        compare("name", ours.name, theirs.name, is_sure_of(theirs.name) && !doubts_.about_whole_cv(), {});
        compare("email", ours.email, theirs.email, is_sure_of(theirs.email), {});
        compare("phone", ours.phone, theirs.phone, is_sure_of(theirs.phone) && ours.phone, {});
        if (doubts_.beyond_roles()) {
            add(check_unconfirmed_person(model_, theirs, cv_));
        }
    }

    /// The built-in reader may be unsure which name is which, and still be right that there is one.
    void compare_role(const GroundedRole& role, const GroundedRole& twin) {
        const Role& ours = model_.record.roles[role.index];
        const Role& theirs = built_in_.record.roles[twin.index];
        const bool is_sure = !doubts_.about_role(twin);
        ++opinion_.by_field["role"].agreed;
        compare("employer", ours.employer, theirs.employer, is_sure || !ours.employer, role.index);
        compare("employer_via", ours.employer_via, theirs.employer_via,
                is_sure || (!ours.employer_via && !doubts_.about_own_lines(twin)), role.index);
        compare("title", ours.title, theirs.title, is_sure || !ours.title, role.index);
        compare("dates", dates_of(ours), dates_of(theirs), is_sure || !role.dates, role.index);
        if (!is_sure) {
            add(check_unconfirmed_role(role, &twin, model_, cv_));
        }
    }

    bool is_surely_no_role(const DateRange& range) const {
        return set_aside_as(range, built_in_) && !doubts_.about_whole_cv() && !doubts_.about_spot(range.stretches);
    }

    /// A role made of a sentence anywhere in the CV passes every check, and that is how an instruction would add one.
    void judge_added(const GroundedRole& role) {
        ++opinion_.by_field["role"].differed;
        const auto is_doubted_there = [&](const GroundedRole& other) {
            return doubts_.about_role(other) && other.lines.first <= role.lines.last + 1 &&
                   role.lines.first <= other.lines.last + 1;
        };
        const bool may_be_missed = doubts_.about_history() || std::ranges::any_of(built_in_.grounded, is_doubted_there);
        if (!may_be_missed || !role.dates || !role.dates->in_work_history || is_surely_no_role(*role.dates)) {
            disagree(role.index,
                     fmt::format("The model reads a role on lines {}-{} ({}), the built-in reader none.",
                                 role.lines.first, role.lines.last, summary_of(model_.record.roles[role.index])));
        } else {
            add(check_unconfirmed_role(role, nullptr, model_, cv_));
        }
    }

    void judge_dropped(const GroundedRole& role) {
        ++opinion_.by_field["role"].differed;
        const bool may_be_none =
            role.dates ? is_rightly_set_aside(*role.dates, model_, cv_) : doubts_.about_own_lines(role);
        if (!doubts_.about_role(role) || !may_be_none) {
            if (role.dates) {
                dropped_.insert(role.dates->stretches.front());
            }
            disagree(std::nullopt,
                     fmt::format("The built-in reader reads a role on lines {}-{} ({}), the model none.",
                                 role.lines.first, role.lines.last, summary_of(built_in_.record.roles[role.index])));
        }
    }

    /// An unsure built-in reader's `other` says only that it could make nothing of the entry.
    void judge_set_aside() {
        for (const auto& range : work_history_dates(cv_.outline())) {
            const auto kind = set_aside_as(range, model_);
            if (!kind || dropped_.contains(range.stretches.front()) || is_surely_no_role(range) ||
                (kind != EntryKind::other && kind == set_aside_as(range, built_in_)) ||
                is_rightly_set_aside(range, model_, cv_)) {
                continue;
            }
            disagree(std::nullopt,
                     fmt::format("Only the model says that the entry dated \"{}\" on line {} is no role ({}).",
                                 range.written, range.start.line, name_of(*kind)));
        }
    }

    /// Two CVs in one file: the built-in reader doubts the second address, and a model may read on past it.
    void judge_second_person() {
        for (const int line : doubts_.lines()) {
            const auto is_above = [&](const GroundedRole& role) { return role.lines.first < line; };
            if (cv_.all_lines().holds(line) && RE2::PartialMatch(cv_.line(line).text, R"(\w@\w)") &&
                cv_.find(model_.submission.person.email, {line, line}).empty() &&
                std::ranges::any_of(model_.grounded, is_above) && !std::ranges::all_of(model_.grounded, is_above)) {
                disagree(std::nullopt, fmt::format("The model takes roles from both sides of line {}, where another "
                                                   "person's CV may start.",
                                                   line));
            }
        }
    }

    const Reading& model_;
    const Reading& built_in_;
    const CvText& cv_;
    Doubts doubts_;
    std::set<Stretch> dropped_;  ///< The dates of roles that are flagged already.
    SecondOpinion opinion_;
};

}  // namespace

SecondOpinion compare_readings(const Reading& model, const Reading& built_in, const CvText& cv) {
    return Comparison(model, built_in, cv).run();
}

}  // namespace rolecall

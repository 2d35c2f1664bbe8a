#include "record/decision/vote.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "record/checks/instructions.hpp"

namespace rolecall {
namespace {

/// One reading's role for an entry, if it has one.
struct Ballot {
    const Reading* reading = nullptr;
    int index = 0;

    explicit operator bool() const { return reading != nullptr; }
    const Role& role() const { return reading->record.roles[index]; }
    const GroundedRole& found() const { return reading->grounded[index]; }
    const CitedRole& cited() const { return reading->submission.roles[index]; }
};

struct Entry {
    Ballot first{};
    Ballot built_in{};
    Ballot third{};

    int line() const {
        const Ballot& other = built_in ? built_in : third;
        return (first ? first : other).found().head_lines().first;
    }
};

std::string summary_of(const Ballot& ballot) {
    if (!ballot) {
        return "no role";
    }
    const Role& role = ballot.role();
    const std::string end = role.end ? iso_text(*role.end) : "?";
    return fmt::format(R"("{}" at "{}"{}, {} to {})", role.title.value_or(""), role.employer.value_or(""),
                       role.employer_via ? " via \"" + *role.employer_via + '"' : "",
                       role.start ? iso_text(*role.start) : "?", role.is_current ? "now" : end);
}

bool is_read_alike(const Role& a, const Role& b) {
    return has_same_dates(a, b) && std::ranges::all_of(role_names, [&](auto name) { return a.*name == b.*name; });
}

bool has_majority(const Entry& entry) {
    const Role& third = entry.third.role();
    // An excerpt cannot show whether undated words tell of a job that the CV has elsewhere.
    if (!entry.first && !third.dates_written) {
        return false;
    }
    const auto is_backed = [&](auto agree) {
        return (entry.first && agree(entry.first.role())) || (entry.built_in && agree(entry.built_in.role()));
    };
    return is_backed([&](const Role& other) { return has_same_dates(third, other); }) &&
           std::ranges::all_of(role_names, [&](auto name) {
               return is_backed([&](const Role& other) { return is_same_name(third.*name, other.*name); });
           });
}

/// The third reading's names and dates. It saw only an excerpt and no lookup, so the rest is the earlier reading's.
CitedRole merged(const Entry& entry) {
    const CitedRole& earlier = (entry.first ? entry.first : entry.built_in).cited();
    CitedRole role = entry.third.cited();
    if (earlier.first_line <= role.last_line && role.first_line <= earlier.last_line) {
        role.first_line = std::min(role.first_line, earlier.first_line);
        role.last_line = std::max(role.last_line, earlier.last_line);
    }
    role.location = earlier.location;
    role.employment_type = earlier.employment_type;
    role.organisation_id = role.employer == earlier.employer ? earlier.organisation_id : "";
    role.occupation_id = role.title == earlier.title ? earlier.occupation_id : "";
    return role;
}

class Count {
public:
    Count(const Dispute& dispute, const CvEvidence& evidence)
        : dispute_(dispute),
          evidence_(evidence),
          first_(evidence.first->reading),
          third_(evidence.third ? &evidence.third->reading : nullptr),
          vote_{first_.submission} {
        // One model twice is not independent enough to outvote a reader that is sure.
        needs_built_in_ = third_ != nullptr && evidence.third->model == evidence.first->model &&
                          is_sure(evidence.built_in, evidence.min_confidence);
    }

    Vote run() && {
        vote_.submission.roles.clear();
        for (int index = 0; index < std::ssize(first_.grounded); ++index) {
            if (!std::ranges::binary_search(dispute_.first_roles, index)) {
                agreed_.push_back(index);
                vote_.submission.roles.push_back(first_.submission.roles[index]);
            }
        }
        for (const auto& entry : entries()) {
            settle_entry(entry);
        }
        vote_.is_person_read_alike = third_ != nullptr && std::ranges::all_of(person_fields(), [&](const auto& field) {
                                         return first_.record.person.*field.value == third_->record.person.*field.value;
                                     });
        for (const auto* field : dispute_.person) {
            settle_person(*field);
        }
        third_ != nullptr ? conclude() : hold_entries_set_aside();
        return std::move(vote_);
    }

private:
    std::vector<Entry> entries() const {
        const Reading& built_in = evidence_.built_in;
        const Reading& third = third_ != nullptr ? *third_ : built_in;
        std::vector<int> own(third_ != nullptr ? third.grounded.size() - agreed_.size() : 0);
        std::iota(own.begin(), own.end(), 0);
        const auto first_to_third = pair_entries(first_, dispute_.first_roles, third, own);
        const auto third_to_built_in = pair_entries(third, own, built_in, dispute_.built_in_roles);
        std::vector<int> left = dispute_.built_in_roles;
        const auto with_third = [&](Ballot first, int index) {
            Entry entry{.first = first, .third = {&third, index}};
            if (const auto other = third_to_built_in.find(index); other != third_to_built_in.end()) {
                entry.built_in = {&built_in, other->second};
                std::erase(left, other->second);
            }
            return entry;
        };

        std::vector<Entry> entries;
        std::vector<int> alone;
        for (const int index : dispute_.first_roles) {
            if (const auto other = first_to_third.find(index); other != first_to_third.end()) {
                entries.push_back(with_third({&first_, index}, other->second));
                std::erase(own, other->second);
            } else {
                alone.push_back(index);
            }
        }
        for (const int index : own) {
            entries.push_back(with_third({}, index));
        }
        const auto first_to_built_in = pair_entries(first_, alone, built_in, left);
        for (const int index : alone) {
            entries.push_back({.first = {&first_, index}});
            if (const auto other = first_to_built_in.find(index); other != first_to_built_in.end()) {
                entries.back().built_in = {&built_in, other->second};
                std::erase(left, other->second);
            }
        }
        for (const int index : left) {
            entries.push_back({.built_in = {&built_in, index}});
        }
        return entries;
    }

    /// Whether the third reading gives a role that it was only shown, or one that the record has already.
    bool is_beside_the_question(const Entry& entry) const {
        const Role& role = entry.third.role();
        const auto is_asked = [&](const TextRange& anchor) { return dispute_.lines.contains(anchor.line); };
        const auto has_it = [&](int index) {
            const Role& agreed = first_.record.roles[index];
            return repeats(role, agreed) ||
                   (!entry.built_in && role.dates_written == agreed.dates_written && is_same_role(role, agreed));
        };
        return std::ranges::none_of(entry.third.found().anchors(), is_asked) || std::ranges::any_of(agreed_, has_it);
    }

    void settle_entry(const Entry& entry) {
        const auto& [first, built_in, third] = entry;
        if (!first && third && is_beside_the_question(entry)) {
            return;
        }
        const std::string readings = readings_of(fmt::format("Line {}", entry.line()), summary_of(first),
                                                 summary_of(built_in), summary_of(third));
        const bool is_none = third_ != nullptr && !third && (!first || !built_in);
        const bool is_like_built_in = third ? built_in && is_same_role(third.role(), built_in.role()) : !built_in;
        const bool is_settled = (is_none || (third && has_majority(entry))) && (is_like_built_in || !needs_built_in_);
        auto& roles = vote_.submission.roles;
        const auto index = static_cast<int>(roles.size());
        if (!is_settled) {
            if (first) {
                roles.push_back(first.cited());
            }
            hold(first ? std::optional(index) : std::nullopt, first ? "role_differs" : "role_left_out", readings);
            return;
        }
        if (is_none) {
            note_if(static_cast<bool>(first), std::nullopt, readings);
            return;
        }
        const bool keeps_first = first && built_in && is_read_alike(first.role(), built_in.role());
        roles.push_back(keeps_first ? first.cited() : merged(entry));
        note_if(!keeps_first && (!first || !is_read_alike(third.role(), first.role())), index, readings);
        if (first && is_read_alike(first.role(), third.role())) {
            vote_.read_alike.insert(index);
        }
        if (!built_in && is_told_outside_work_history(third.found(), evidence_.cv)) {
            vote_.flags.push_back(
                {FlagCode::role_in_sentence, Severity::review, index,
                 fmt::format("Only models read a role out of the sentence on line {}, which is outside "
                             "the work history.",
                             entry.line())});
        }
    }

    void settle_person(const PersonField& field) {
        const Text& first = first_.record.person.*field.value;
        const Text& built_in = evidence_.built_in.record.person.*field.value;
        const Text third = third_ != nullptr ? third_->record.person.*field.value : Text();
        const auto quoted = [](const Text& value) { return value ? '"' + *value + '"' : "none"; };
        const std::string readings =
            readings_of(fmt::format("The {}", field.name), quoted(first), quoted(built_in), quoted(third));
        const bool is_like_first = field.is_same(third, first);
        const bool is_backed = field.is_same(third, built_in) || (is_like_first && !needs_built_in_);
        if (third_ == nullptr || !is_backed) {
            hold(std::nullopt, "person_differs", readings);
            return;
        }
        if (first != built_in) {
            vote_.submission.person.*field.quote = third_->submission.person.*field.quote;
            note_if(third != first, std::nullopt, readings);
        }
    }

    void hold_entries_set_aside() {
        for (const auto& range : dispute_.set_aside) {
            hold(std::nullopt, "entry_set_aside",
                 fmt::format("Only one reader is sure that the entry dated \"{}\" on line {} is no role.",
                             range.written, range.start.line));
        }
    }

    /// A third reader that is unsure may confirm a first that was sure, and nothing else.
    void conclude() {
        Submission& settled = vote_.submission;
        const auto is_unsure = [&](const ReaderFlag& flag) {
            return flag.rule == model_unsure && evidence_.cv.all_lines().holds(flag.line);
        };
        const bool stay_unsure = std::ranges::any_of(third_->submission.doubts, is_unsure) &&
                                 (has_changed_ || std::ranges::any_of(settled.doubts, is_unsure));
        std::ranges::copy(third_->submission.doubts, std::back_inserter(settled.doubts));
        std::erase_if(settled.doubts, [&](const ReaderFlag& flag) { return is_unsure(flag) && !stay_unsure; });
        settled.misreadings = third_->submission.misreadings;
        // Each reading has accounted for its dated entries, and the vote for those on which they differ.
        for (const auto& range : work_history_dates(evidence_.cv.outline())) {
            settled.not_roles.push_back({range.start.line});
        }
        if (vote_.flags.empty()) {
            vote_.flags.push_back({FlagCode::third_reading, Severity::note, std::nullopt,
                                   evidence_.third->model + " read the entries in question again, and agreed.",
                                   "first_reading_confirmed"});
        }
    }

    std::string readings_of(std::string_view what, std::string_view first, std::string_view built_in,
                            std::string_view third) const {
        return fmt::format(
            "{}: {} reads {}; the built-in reader {}; {}.", what, evidence_.first->model, first, built_in,
            third_ != nullptr ? fmt::format("the third reading, by {}, {}", evidence_.third->model, third)
                              : "there is no third reading");
    }

    void hold(std::optional<int> role, std::string rule, std::string message) {
        vote_.flags.push_back(
            {FlagCode::readers_disagree, Severity::review, role, std::move(message), std::move(rule)});
    }

    void note_if(bool is_changed, std::optional<int> role, const std::string& readings) {
        if (is_changed) {
            has_changed_ = true;
            vote_.flags.push_back({FlagCode::third_reading, Severity::note, role, readings, "first_reading_outvoted"});
        }
    }

    const Dispute& dispute_;
    const CvEvidence& evidence_;
    const Reading& first_;
    const Reading* third_;
    Vote vote_;
    std::vector<int> agreed_;
    bool needs_built_in_ = false;
    bool has_changed_ = false;
};

}  // namespace

Vote vote_on(const Dispute& dispute, const CvEvidence& evidence) {
    return Count(dispute, evidence).run();
}

}  // namespace rolecall

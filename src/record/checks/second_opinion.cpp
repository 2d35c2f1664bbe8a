#include "record/checks/second_opinion.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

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

bool is_shaky(const Spot& spot, const CvText& cv) {
    return std::ranges::any_of(spot, [&](const Stretch& stretch) {
        return std::ranges::any_of(cv.line(stretch.line).shaky, [&](const ShakyWord& word) {
            return word.begin < stretch.end && stretch.begin < word.end;
        });
    });
}

class Comparison {
public:
    Comparison(const Reading& model, const Reading& built_in, const CvText& cv)
        : model_(model), built_in_(built_in), cv_(cv) {
        for (const auto* flags : {&built_in.findings.faults, &built_in.findings.oddities}) {
            for (const auto& flag : *flags) {
                doubted_.insert(flag.role.value_or(whole_cv));
            }
        }
    }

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
                compare_role(role.index, twin->index);
            }
            if (twin == built_in_.grounded.end() || !is_sure_of(twin->index)) {
                check_legible(role.anchors(), role.index);
                check_is_an_entry(role);
                check_open_end_is_written(role);
            }
        }
        for (const auto& role : built_in_.grounded) {
            if (!is_paired[role.index] && model_.submission.is_cv) {
                judge_dropped(role);
            }
        }
        judge_set_aside();
        return std::move(opinion_);
    }

private:
    static constexpr int whole_cv = -1;

    bool is_sure_of(int role) const { return !doubted_.contains(role) && !doubted_.contains(whole_cv); }

    void disagree(std::optional<int> role, std::string message) {
        opinion_.flags.push_back({"readers_disagree", Severity::review, role, std::move(message)});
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
        const bool is_sure = !doubted_.contains(whole_cv) && model_.submission.is_cv;
        compare("name", ours.name, theirs.name, is_sure, {});
        compare("email", ours.email, theirs.email, is_sure, {});
        compare("phone", ours.phone, theirs.phone, is_sure && ours.phone, {});
        if (!is_sure) {
            check_legible(
                {cv_.find(ours.name.value_or(""), cv_.all_lines()), cv_.find(ours.email.value_or(""), cv_.all_lines())},
                {});
        }
    }

    void compare_role(int index, int twin) {
        const Role& ours = model_.record.roles[index];
        const Role& theirs = built_in_.record.roles[twin];
        const bool is_sure = is_sure_of(twin);
        ++opinion_.by_field["role"].agreed;
        compare("employer", ours.employer, theirs.employer, is_sure, index);
        compare("employer_via", ours.employer_via, theirs.employer_via, is_sure, index);
        compare("title", ours.title, theirs.title, is_sure, index);
        compare("dates", dates_of(ours), dates_of(theirs), is_sure, index);
    }

    /// A role made of a sentence anywhere in the CV passes every check, and that is how an instruction would add one.
    void judge_added(const GroundedRole& role) {
        ++opinion_.by_field["role"].differed;
        if (doubted_.empty() || !role.dates || !role.dates->in_work_history) {
            disagree(role.index,
                     fmt::format("The model reads a role on lines {}-{} ({}), the built-in reader none.",
                                 role.lines.first, role.lines.last, summary_of(model_.record.roles[role.index])));
        }
    }

    void judge_dropped(const GroundedRole& role) {
        ++opinion_.by_field["role"].differed;
        const bool is_vouched_for =
            role.dates && std::ranges::any_of(model_.submission.not_roles, [&](const auto& entry) {
                return entry.line == role.dates->start.line && is_borne_out(entry);
            });
        if (is_sure_of(role.index) || (role.dates && !is_vouched_for)) {
            dropped_lines_.insert(role.dates ? role.dates->start.line : 0);
            disagree(std::nullopt,
                     fmt::format("The built-in reader reads a role on lines {}-{} ({}), the model none.",
                                 role.lines.first, role.lines.last, summary_of(built_in_.record.roles[role.index])));
        }
    }

    /// Calling an entry "something else" is the one way to drop a role past the coverage check.
    void judge_set_aside() {
        for (const auto& entry : model_.submission.not_roles) {
            const auto ranges = cv_.dates_in({entry.line, entry.line});
            const bool is_in_history = std::ranges::any_of(ranges, &DateRange::in_work_history);
            const bool is_agreed =
                std::ranges::count(built_in_.submission.not_roles, entry.line, &OtherEntry::line) > 0;
            if (is_in_history && !is_agreed && !dropped_lines_.contains(entry.line) && !is_borne_out(entry) &&
                !is_role_line(entry.line)) {
                disagree(std::nullopt, fmt::format("Only the model says that the entry on line {} is no role ({}).",
                                                   entry.line, name_of(entry.kind)));
            }
        }
    }

    bool is_role_line(int line) const {
        return std::ranges::any_of(model_.grounded,
                                   [&](const auto& role) { return role.dates && role.dates->start.line == line; });
    }

    /// Whether the CV itself shows that the entry is what the model calls it.
    bool is_borne_out(const OtherEntry& entry) const {
        const auto ranges = cv_.dates_in({entry.line, entry.line});
        if (ranges.empty()) {
            return false;
        }
        if (entry.kind == EntryKind::career_break) {
            return names_career_break(
                cv_.text_of({std::max(1, entry.line - 1), std::min(entry.line + 1, cv_.all_lines().last)}));
        }
        // A block's range starts with one of the roles that it heads.
        return entry.kind == EntryKind::employer_block && std::ranges::any_of(model_.grounded, [&](const auto& role) {
                   const auto& block_start = ranges.front().start.date;
                   return role.heading.first > 0 && std::abs(role.heading.first - entry.line) <= 1 && role.dates &&
                          role.dates->start.date && block_start &&
                          are_compatible(*role.dates->start.date, *block_start);
               });
    }

    /// Code takes a last lone date for an open end. Words around it that code cannot read may say otherwise.
    void check_open_end_is_written(const GroundedRole& role) {
        if (model_.record.roles[role.index].is_current && role.dates->shape == RangeShape::lone) {
            opinion_.flags.push_back(
                {"current_by_inference", Severity::review, role.index,
                 fmt::format("Line {} gives one date and no open end, and the role is taken to be current.",
                             role.dates->start.line)});
        }
    }

    /// An instruction to add a role holds a title, an employer and dates too, but among the words of a sentence.
    void check_is_an_entry(const GroundedRole& role) {
        constexpr std::ptrdiff_t words_of_a_sentence = 4;
        const Spot heads = role.heads();
        const auto is_sentence = [&](const Stretch& head) {
            const std::string& text = cv_.line(head.line).text;
            return std::ranges::count_if(words_of(text), [&](const Word& word) {
                       const bool is_no_name = text[word.begin] >= 'a' && text[word.begin] <= 'z';
                       return is_no_name && !overlap({{head.line, word.begin, word.end}}, heads);
                   }) >= words_of_a_sentence;
        };
        if (std::ranges::all_of(role.anchors(), is_sentence, [](const Spot& anchor) { return anchor.front(); })) {
            opinion_.flags.push_back(
                {"role_in_sentence", Severity::review, role.index,
                 fmt::format("The role on lines {}-{} is read out of a sentence, and only the model is sure of it.",
                             role.lines.first, role.lines.last)});
        }
    }

    /// Where the built-in reader is sure, it has weighed the OCR already.
    void check_legible(const std::vector<Spot>& spots, std::optional<int> role) {
        for (const auto& spot : spots) {
            if (is_shaky(spot, cv_)) {
                opinion_.flags.push_back(
                    {"shaky_ocr", Severity::review, role,
                     fmt::format("\"{}\" on line {} may be misread.", cv_.text_at(spot), spot.front().line)});
            }
        }
    }

    const Reading& model_;
    const Reading& built_in_;
    const CvText& cv_;
    std::set<int> doubted_;  ///< The built-in reader's roles, or `whole_cv`.
    std::set<int> dropped_lines_;
    SecondOpinion opinion_;
};

}  // namespace

SecondOpinion compare_readings(const Reading& model, const Reading& built_in, const CvText& cv) {
    return Comparison(model, built_in, cv).run();
}

}  // namespace rolecall

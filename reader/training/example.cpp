#include "reader/training/example.hpp"

#include <algorithm>
#include <numeric>

namespace rolecall::training {
namespace {

using builtin::none;

constexpr PartialDate corpus_date{2026, 12, 31};

Comparison compare(const MarkedCv& cv, const std::vector<Role>& roles, Label measure) {
    Comparison comparison{.surplus = std::vector<int>(roles.size())};
    std::iota(comparison.surplus.begin(), comparison.surplus.end(), 0);
    for (const bool is_optional : {false, true}) {
        for (int index = 0; index < std::ssize(cv.roles); ++index) {
            const TrueRole& truth = cv.roles[index];
            const auto found = std::ranges::find_if(comparison.surplus, [&](int candidate) {
                const Role& role = roles[candidate];
                const auto agrees = [&](const Text& name, std::string_view kind) {
                    return names_agree(name.value_or(""), cv.text_of(kind, truth.number),
                                       is_optional ? Label::close : measure);
                };
                return (is_optional || dates_text(role) == truth.dates) && agrees(role.title, "T") &&
                       agrees(role.employer, "E") && agrees(role.employer_via, "V");
            });
            if (truth.is_optional == is_optional && found != comparison.surplus.end()) {
                comparison.surplus.erase(found);
                comparison.hits += is_optional ? 0 : 1;
            } else if (!truth.is_optional && !is_optional) {
                comparison.missed.push_back(index);
            }
        }
    }
    return comparison;
}

}  // namespace

bool names_agree(std::string_view a, std::string_view b, Label measure) {
    const std::string one = folded_words(a);
    const std::string other = folded_words(b);
    if (one == other || measure == Label::exact || one.empty() || other.empty()) {
        return one == other;
    }
    auto fewer = split(one, ' ');
    auto more = split(other, ' ');
    if (fewer.size() > more.size()) {
        std::swap(fewer, more);
    }
    return 2 * fewer.size() >= more.size() &&
           std::ranges::all_of(fewer, [&](std::string_view word) { return std::ranges::count(more, word) > 0; });
}

std::optional<Label> label_of_mark(std::string_view kind) {
    // In the order of the labels.
    static constexpr std::array<std::string_view, builtin::tagged_labels> kinds{
        "T", "E", "V", "P", "D", "S", "G", "Y", "K", "C", "L", "name", "city", "Hw", "He", "Hs", "Hc", "Hl", "Ho"};
    const auto* found = std::ranges::find(kinds, kind);
    return found == kinds.end() ? std::nullopt : std::optional(static_cast<Label>(found - kinds.begin()));
}

bool is_mark_of(std::string_view kind, Label label) {
    return label_of_mark(kind) == label || (kind == "V" && label == Label::employer);
}

std::string dates_text(const Role& role) {
    const std::string end = role.is_current ? "now" : "-";
    return (role.start ? iso_text(*role.start) : "-") + ' ' + (role.end ? iso_text(*role.end) : end) +
           (role.date_order_ambiguous ? "~" : "");
}

Example::Example(MarkedCv marked) : cv(std::move(marked)), outline(outline_of(cv.document, corpus_date)) {
    for (const auto& tag : cv.tags) {
        fold = tag.starts_with("fold-") ? std::stoi(tag.substr(5)) : fold;
    }
}

void Example::start(const builtin::Model& model) {
    analysis = std::make_unique<builtin::Analysis>(cv.document, outline, model);
    const builtin::Tokens& tokens = analysis->zones.tokens;
    marks_.assign(tokens.all.size(), nullptr);
    for (const MarkedSpan& mark : cv.marks) {
        for (const auto& [line, begin, end] : mark.ranges) {
            for (int index = tokens.of_line(line).first; index < tokens.of_line(line).end; ++index) {
                marks_[index] = tokens[index].at.begin < end && begin < tokens[index].at.end ? &mark : marks_[index];
            }
        }
    }
}

void Example::run(Stage stage, builtin::Scorer& scorer) {
    analysis->run(stage, scorer);
    if (stage == Stage::entries) {
        reading = check_submission(analysis->submission, CvText(cv.document, outline), corpus_date,
                                   [](ReferenceKind /*kind*/, const std::string& /*text*/) { return Lookup(); });
        for (const Label measure : {Label::exact, Label::close}) {
            comparisons[measure] = compare(cv, reading.record.roles, measure);
        }
    }
}

const MarkedSpan* Example::mark_of(const builtin::Span& span) const {
    const MarkedSpan* mark = marks_[span.head.first];
    std::ptrdiff_t within = 0;
    for (const auto& [first, end] : {span.head, span.tail}) {
        within += std::count(marks_.begin() + first, marks_.begin() + end, mark);
    }
    const bool is_exact = within == span.head.size() + span.tail.size() && within == std::ranges::count(marks_, mark);
    return mark != nullptr && is_exact && is_mark_of(mark->kind, span.label) ? mark : nullptr;
}

/// Of several roles that share a mark, one that is required goes first.
const TrueRole* Example::role_at(int token, std::string_view kinds) const {
    const MarkedSpan* mark = marks_[token];
    const TrueRole* found = nullptr;
    for (const TrueRole& role : cv.roles) {
        if (mark != nullptr && mark->kind.size() == 1 && kinds.find(mark->kind) != std::string_view::npos &&
            std::ranges::count(mark->numbers, role.number) > 0 &&
            (found == nullptr || (found->is_optional && !role.is_optional))) {
            found = &role;
        }
    }
    return found;
}

const TrueRole* Example::role_of(const builtin::Entry& entry) const {
    if (entry.date != none) {
        const auto [first, end] = analysis->zones.tokens.dates[entry.date];
        const TrueRole* role = role_at(first, "D");
        return role != nullptr ? role : role_at(end - 1, "D");
    }
    return role_at(analysis->history.position_of(entry), "TEV");
}

std::optional<bool> Example::label_of_link(const builtin::Link& link) const {
    const TrueRole* role = role_of({.date = link.date});
    if (role == nullptr) {
        return std::nullopt;
    }
    const std::string kind(1, "TEVP"[std::ranges::find(builtin::role_parts, link.part) - builtin::role_parts.begin()]);
    if (link.span == none) {
        return cv.text_of(kind, role->number).empty();
    }
    const MarkedSpan* mark = mark_of(analysis->history.spans[link.span]);
    return mark != nullptr && mark->kind == kind && std::ranges::count(mark->numbers, role->number) > 0;
}

/// A role belongs to the first of the entries that tell of it, and to one with dates before one without.
std::optional<bool> Example::label_of_role(int index) const {
    const auto& entries = analysis->history.entries;
    const TrueRole* role = role_of(entries[index]);
    if (role == nullptr) {
        return false;
    }
    const auto first = std::ranges::min_element(entries, {}, [&](const builtin::Entry& entry) {
        return std::pair(role_of(entry) != role, entry.date == none);
    });
    const bool is_first = first == entries.begin() + index;
    // A role that may be left out is better left out than misread.
    const auto agrees = [&](Label part, std::string_view kind) {
        const int span = entries[index].parts[part].span;
        return names_agree(span == none ? "" : text_of(analysis->zones, analysis->history.spans[span]),
                           cv.text_of(kind, role->number), Label::close);
    };
    if (is_first && role->is_optional) {
        return agrees(Label::title, "T") && agrees(Label::employer, "E") ? std::nullopt : std::optional(false);
    }
    return is_first;
}

std::optional<bool> Example::label_of_entry(int index, Label measure) const {
    const auto& entries = analysis->history.entries;
    if (!analysis->submission.is_cv) {
        return std::nullopt;
    }
    if (!entries[index].is_role) {
        const TrueRole* role = role_of(entries[index]);
        return !label_of_role(index).value_or(false) ||
               std::ranges::count(comparisons[Label::close].missed, role - cv.roles.data()) == 0;
    }
    const auto place =
        std::count_if(entries.begin(), entries.begin() + index, [](const auto& each) { return each.is_role; });
    return std::ranges::count(comparisons[measure].surplus, place) == 0;
}

bool Example::has_right_person() const {
    const auto agrees = [&](const Text& read, std::string_view kind, Label measure) {
        return !read || cv.text_of(kind).empty() || std::ranges::any_of(cv.marks, [&](const MarkedSpan& mark) {
            return mark.kind == kind && names_agree(*read, mark.text, measure);
        });
    };
    const Person& person = reading.record.person;
    return agrees(person.name, "name", Label::close) && agrees(person.email, "email", Label::exact);
}

std::optional<bool> Example::label(Question question, int index) const {
    const auto [stage, label] = question;
    const builtin::History& history = analysis->history;
    switch (stage) {
        case Stage::spans:
            return mark_of(history.spans[index]) != nullptr;
        case Stage::names:
            return mark_of(analysis->names[index]) != nullptr;
        case Stage::dates:
            return role_of({.date = index}) != nullptr;
        case Stage::links:
        case Stage::relinks:
            return label_of_link(history.links[index]);
        case Stage::roles:
            return label_of_role(index);
        case Stage::entries:
            return label == Label::person ? has_right_person() : label_of_entry(index, label);
        case Stage::record:
            break;
    }
    return comparisons[label].is_right() && has_right_person();
}

}  // namespace rolecall::training

#include "record/decision/agreement.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "lexicon/wording.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/prose.hpp"
#include "record/outline/word_pieces.hpp"

namespace rolecall {
namespace {

const Terms place_terms{WordTerm::town, WordTerm::region, WordTerm::region_code, WordTerm::country};

bool is_set_off(std::string_view tail) {
    return !tail.starts_with(' ') || holds_any(tail.substr(0, 4), {"(", "-", "–", "|", "/"});
}

/// Whether a name without this tail is another name: "Sales" of "Sales Manager", "Bank of" of "Bank of Ireland", or
/// "Finance" of "Finance, Acme".
bool needs_tail(std::string_view name, std::string_view tail) {
    const Wording kept(name);
    const Wording rest(tail);
    if ((kept.has(WordTerm::unit) && !kept.has(WordTerm::title)) || kept.ends_with(WordTerm::joining) ||
        kept.consists_of(place_terms.with(WordTerm::field))) {
        return true;
    }
    const bool is_aside = is_set_off(tail) || rest.consists_of(place_terms.with(WordTerm::legal_form).with(type_terms));
    return !is_aside && (kept.size() == 1 || rest.has(WordTerm::title));
}

bool is_same_person(const Text& model, const Text& other) {
    const std::string ours = padded_words(model.value_or(""));
    const std::string theirs = padded_words(other.value_or(""));
    // One word more or less at the end, of a name that has two without it: "Ann Lee" and "Ann Lee MBA".
    const auto spaces = [](const std::string& words) { return std::ranges::count(words, ' '); };
    return ours == theirs || (std::abs(spaces(ours) - spaces(theirs)) == 1 && spaces(ours) + spaces(theirs) >= 7 &&
                              (ours.starts_with(theirs) || theirs.starts_with(ours)));
}

/// Whether what is written says more than the year that is kept: a season, a quarter, or a day and month in no order.
bool is_within_year(const Role& role) {
    const auto is_part = [](const WordPiece& piece) {
        return piece.folded.size() == 1 ? is_number(piece.folded)
                                        : meaning_of(piece.folded).terms.has(DateTerm::season);
    };
    return role.date_order_ambiguous || (role.start && role.start->month == 0 &&
                                         std::ranges::any_of(word_pieces(role.dates_written.value_or("")), is_part));
}

bool is_same_email(const Text& model, const Text& other) {
    return fold(model.value_or("")) == fold(other.value_or(""));
}

/// The model's may have a country code or an extension more.
bool is_same_phone(const Text& model, const Text& other) {
    const auto digits = [](const Text& text) { return digits_of(fold(text.value_or(""))); };
    return model.has_value() == other.has_value() && digits(model).find(digits(other)) != std::string::npos;
}

/// What pairing compares, worked out once for each role.
struct EntryKey {
    EntryKey(const Reading& reading, int index)
        : found(&reading.grounded[index]),
          role(&reading.record.roles[index]),
          title(folded_words(role->title.value_or(""))),
          employer(folded_words(role->employer.value_or(""))) {}

    const GroundedRole* found;
    const Role* role;
    std::string title;
    std::string employer;
};

/// A title or dates at the same place show one entry by themselves. Equal values do so only together, and are what
/// shows a job that the CV tells twice.
constexpr int same_entry = 3;

int similarity_of(const EntryKey& a, const EntryKey& b) {
    const auto worth = [](bool holds, int points) { return holds ? points : 0; };
    const bool are_dated = a.found->dates && b.found->dates;
    return worth(overlap(a.found->title, b.found->title), same_entry) +
           worth(are_dated && overlap(a.found->dates->ranges, b.found->dates->ranges), same_entry) +
           worth(overlap(a.found->employer, b.found->employer), 1) +
           worth(overlap(a.found->title, b.found->employer) || overlap(a.found->employer, b.found->title), 2) +
           worth(are_dated && has_same_dates(*a.role, *b.role), 2) + worth(a.title == b.title, 1) +
           worth(!a.employer.empty() && a.employer == b.employer, 1);
}

}  // namespace

bool is_same_name(const Text& model, const Text& other) {
    if (!model || !other || *model == *other) {
        return model == other;
    }
    const auto ours = word_pieces(*model);
    const auto theirs = word_pieces(*other);
    const auto [our_rest, their_rest] = std::ranges::mismatch(ours, theirs, {}, &WordPiece::folded, &WordPiece::folded);
    if (ours.empty() || theirs.empty() ||
        2 * std::min(ours.size(), theirs.size()) < std::max(ours.size(), theirs.size())) {
        return false;
    }
    if (their_rest == theirs.end()) {
        // "Larch UK" is a name, and "Larch, Leeds" a name and its place.
        const auto tail = our_rest == ours.end() ? "" : std::string_view(*model).substr((our_rest - 1)->end);
        return tail.empty() || !is_set_off(tail) || !Wording(tail).consists_of(place_terms);
    }
    return our_rest == ours.end() && !needs_tail(*model, std::string_view(*other).substr((their_rest - 1)->end));
}

bool has_same_dates(const Role& model, const Role& other) {
    return std::tie(model.start, model.end, model.is_current) == std::tie(other.start, other.end, other.is_current);
}

bool is_same_role(const Role& model, const Role& other) {
    return has_same_dates(model, other) &&
           std::ranges::all_of(role_names, [&](auto name) { return is_same_name(model.*name, other.*name); });
}

bool repeats(const Role& role, const Role& fuller) {
    const auto is_alike = [&](auto text) {
        return folded_words((role.*text).value_or("")) == folded_words((fuller.*text).value_or(""));
    };
    return (!role.dates_written || has_same_dates(role, fuller)) && std::ranges::all_of(role_names, is_alike) &&
           (!is_within_year(role) || !is_within_year(fuller) || is_alike(&Role::dates_written));
}

std::span<const PersonField> person_fields() {
    static constexpr std::array fields{PersonField{"name", &Person::name, &CitedPerson::name, is_same_person},
                                       PersonField{"email", &Person::email, &CitedPerson::email, is_same_email},
                                       PersonField{"phone", &Person::phone, &CitedPerson::phone, is_same_phone}};
    return fields;
}

std::map<int, int> pair_entries(const Reading& a, std::span<const int> roles_of_a, const Reading& b,
                                std::span<const int> roles_of_b) {
    std::vector<EntryKey> others;
    for (const int index : roles_of_b) {
        others.emplace_back(b, index);
    }
    std::vector<std::tuple<int, int, int>> likely;
    for (const int index : roles_of_a) {
        const EntryKey key(a, index);
        for (const auto& other : others) {
            if (const int similarity = similarity_of(key, other); similarity >= same_entry) {
                likely.emplace_back(-similarity, index, other.found->index);
            }
        }
    }
    std::ranges::sort(likely);
    std::map<int, int> pairs;
    std::set<int> taken;
    for (const auto& [dissimilarity, one, other] : likely) {
        if (!pairs.contains(one) && taken.insert(other).second) {
            pairs[one] = other;
        }
    }
    return pairs;
}

}  // namespace rolecall

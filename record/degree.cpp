#include "record/degree.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "base/text.hpp"
#include "lexicon/glossary.hpp"

namespace rolecall {
namespace {

constexpr lexicon::Glossary degree_levels(lexicon::MatchList::degree_level);
constexpr lexicon::Glossary degree_fillers(lexicon::MatchList::degree_filler);

/// Chinese has no spaces, so a degree's two characters are made a word of their own.
std::vector<Word> degree_words(std::string_view text) {
    constexpr std::size_t han_bytes = 3;
    std::vector<Word> words;
    for (auto& word : words_of(text)) {
        const bool is_han = static_cast<unsigned char>(text[word.begin]) >= 0xE4;
        for (std::size_t at = word.begin; is_han && at + 2 * han_bytes <= word.end; at += han_bytes) {
            const std::string pair(text.substr(at, 2 * han_bytes));
            if (at >= word.begin && (degree_levels.has(pair) || degree_fillers.has(pair))) {
                if (at > word.begin) {
                    words.push_back({word.begin, at, "?"});
                }
                word = {at + pair.size(), word.end, "?"};
                words.push_back({at, word.begin, pair});
            }
        }
        if (word.begin < word.end) {
            words.push_back(std::move(word));
        }
    }
    return words;
}

std::optional<int> level_in(std::string_view label) {
    const bool has_level = !label.empty() && std::isdigit(static_cast<unsigned char>(label.front())) != 0;
    return has_level ? std::optional(label.front() - '0') : std::nullopt;
}

bool is_of_school(std::string_view label) {
    constexpr int upper_secondary = 3;
    return level_in(label) && level_in(label) <= upper_secondary;
}

/// Places count words, from 0.
class DegreeText {
public:
    explicit DegreeText(std::string_view text) : text_(text), words_(degree_words(text)), folded_(words_.size()) {
        std::ranges::transform(words_, folded_.begin(), &Word::folded);
    }

    DegreeFacts facts() {
        const auto [first, length] = qualification();
        label_ = level_label({first, length});
        if (length == 0 || label_ == "none") {
            return {};
        }
        // What runs on from a school's certificate is more often its kind than a subject.
        const std::size_t next = first + length;
        const bool runs_on = next < size() && gap_before(next) == " " && filler_length(next) == 0;
        Text field = runs_on && is_of_school(label_) ? Text() : field_after(next);
        if (!field && first > 0 && is_set_apart(first) && !is_of_school(label_)) {
            field = field_in(past_fillers(0), first);
        }
        return {level_in(label_), field};
    }

private:
    struct Phrase {
        std::size_t first = 0;
        std::size_t length = 0;
    };

    /// The words that give the level, or else a word such as "Diploma".
    Phrase qualification() const {
        Phrase found = next_level(0);
        // In "Primary Education, BA" the first is the subject.
        if (is_of_school(level_label(found)) && is_also_a_word(found)) {
            const Phrase later = next_level(found.first + found.length);
            found = later.length > 0 ? later : found;
        }
        // Of "BS/MS" the higher counts.
        for (Phrase next = joined_to(found); level_in(level_label(next)) > level_in(level_label(found));) {
            found = next;
            next = joined_to(found);
        }
        for (std::size_t place = 0; found.length == 0 && place < size(); ++place) {
            found = filler_label(place) == "award" ? Phrase{place, degree_fillers.leading(from(place))} : found;
        }
        return found;
    }

    Phrase next_level(std::size_t place) const {
        while (place < size()) {
            const Phrase phrase{place, level_length(place)};
            if (phrase.length > 0 && (!is_also_a_word(phrase) || stands_as_a_degree(phrase))) {
                return phrase;
            }
            place += std::max<std::size_t>(phrase.length, 1);
        }
        return {};
    }

    Phrase joined_to(Phrase phrase) const {
        const std::size_t end = phrase.first + phrase.length;
        if (!level_in(level_label(phrase)) || end == size()) {
            return {};
        }
        const bool has_and = folded_[end] == "and" && end + 1 < size();
        const std::size_t place = has_and ? end + 1 : end;
        return has_and || has_before(end, "/+&") ? Phrase{place, level_length(place)} : Phrase();
    }

    /// "Licence de droit" and "M.Arch", but not "Driving Licence", "Diploma in Primary Education" or "March 2019".
    bool stands_as_a_degree(Phrase phrase) const {
        const auto [first, length] = phrase;
        const std::size_t end = first + length;
        if (length > 1 && gap_before(first + 1).starts_with('.')) {
            return true;
        }
        const bool is_dated = end < size() && folded_[end].size() == 4 && is_number(end) && gap_before(end) == " ";
        return !is_dated && (first == 0 || is_set_apart(first) || (first == 2 && is_award_of(0)));
    }

    bool is_award_of(std::size_t place) const {
        return filler_label(place) == "award" && (folded_[place + 1] == "of" || folded_[place + 1] == "de");
    }
    bool is_set_apart(std::size_t place) const {
        return gap_before(place) != " " && gap_before(place) != "-" && gap_before(place) != ".";
    }
    bool is_number(std::size_t place) const {
        return std::isdigit(static_cast<unsigned char>(folded_[place].front())) != 0;
    }
    std::string_view level_label(Phrase phrase) const {
        return degree_levels.label(from(phrase.first).first(phrase.length));
    }
    bool is_also_a_word(Phrase phrase) const { return level_label(phrase).ends_with('?'); }

    std::size_t size() const { return words_.size(); }
    std::span<const std::string> from(std::size_t place) const { return std::span(folded_).subspan(place); }
    std::string_view gap_before(std::size_t place) const {
        const std::size_t begin = place > 0 ? words_[place - 1].end : 0;
        return text_.substr(begin, words_[place].begin - begin);
    }
    bool has_before(std::size_t place, std::string_view marks) const {
        return gap_before(place).find_first_of(marks) != std::string_view::npos;
    }
    std::string_view filler_label(std::size_t place) const {
        return degree_fillers.label(from(place).first(degree_fillers.leading(from(place))));
    }

    /// "ma" and "be" are degrees only with a capital.
    std::size_t level_length(std::size_t place) const {
        const std::size_t length = degree_levels.leading(from(place));
        const bool is_small_word = length == 1 && folded_[place].size() <= 3 && place > 0 &&
                                   std::islower(static_cast<unsigned char>(text_[words_[place].begin])) != 0;
        return is_small_word ? 0 : length;
    }

    /// Of words that name no subject: a filler, the same degree again, or its initials in brackets.
    std::size_t filler_length(std::size_t place) const {
        const std::size_t again = level_length(place);
        if (again > 0 && level_in(label_) && level_in(level_label({place, again})) == level_in(label_)) {
            return again;
        }
        const bool are_initials = has_before(place, "(") && text_.substr(words_[place].end).starts_with(')') &&
                                  folded_[place].size() <= 5 && folded_[place].front() == folded_.front().front();
        return are_initials ? 1 : degree_fillers.leading(from(place));
    }

    std::size_t past_fillers(std::size_t place) const {
        while (place < size() && filler_length(place) > 0) {
            place += filler_length(place);
        }
        return place;
    }

    /// Up to a grade or the end of its brackets, and without the fillers that end it.
    Text field_in(std::size_t first, std::size_t limit) const {
        std::size_t end = first;
        bool is_open = false;
        for (std::size_t at = first; at < limit;) {
            if (filler_label(at) == "grade" || (is_number(at) && folded_[at].back() != 'd') ||
                (at > first && (has_before(at, "|;") || (has_before(at, ")") && !is_open)))) {
                break;
            }
            is_open = at > first && (has_before(at, "(") || (is_open && !has_before(at, ")")));
            const std::size_t length = filler_length(at);
            end = length == 0 ? at + 1 : end;
            at += std::max<std::size_t>(length, 1);
        }
        if (end == first || (end == first + 1 && folded_[first].size() == 1 && folded_[first] != "?")) {
            return {};
        }
        std::string field(text_.substr(words_[first].begin, words_[end - 1].end - words_[first].begin));
        if (std::ranges::count(field, '(') > std::ranges::count(field, ')')) {
            const bool closes = text_.substr(words_[end - 1].end).starts_with(')');
            field = closes ? field + ')' : std::string(trim(field.substr(0, field.rfind('('))));
        }
        return field;
    }

    /// In "Bachelor of Commerce in Finance", the first subject is a part of the degree's name.
    Text field_after(std::size_t place) const {
        const std::size_t first = past_fillers(place);
        for (std::size_t at = first + 1; place < size() && folded_[place] == "of" && at < size(); ++at) {
            if (folded_[at] == "in" || has_before(at, ",:(") || gap_before(at) == " - " || gap_before(at) == " – ") {
                if (Text field = field_in(past_fillers(at), size())) {
                    return field;
                }
            }
        }
        return field_in(first, size());
    }

    std::string_view text_;
    std::vector<Word> words_;
    std::vector<std::string> folded_;
    std::string_view label_;  ///< Of the words that give the level.
};

}  // namespace

DegreeFacts degree_facts(std::string_view degree) {
    return DegreeText(degree).facts();
}

void derive_degree_facts(Record& record) {
    for (auto& course : record.education) {
        DegreeFacts facts = degree_facts(course.degree.value_or(""));
        if (std::ranges::count(course.corrected_fields, "level") == 0) {
            course.level = facts.level;
        }
        if (std::ranges::count(course.corrected_fields, "field") == 0) {
            course.field = std::move(facts.field);
        }
    }
}

}  // namespace rolecall

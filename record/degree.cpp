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

/// Places count words, from 0.
class DegreeText {
public:
    explicit DegreeText(std::string_view text) : text_(text), words_(degree_words(text)), folded_(words_.size()) {
        std::ranges::transform(words_, folded_.begin(), &Word::folded);
    }

    DegreeFacts facts() {
        std::size_t first = 0;
        while (first < size() && level_length(first) == 0) {
            ++first;
        }
        std::size_t length = first < size() ? level_length(first) : 0;
        if (length > 0) {
            label_ = degree_levels.label(from(first).first(length));
        } else {
            for (first = 0; first < size() && filler_label(first) != "award";) {
                ++first;
            }
            length = first < size() ? degree_fillers.leading(from(first)) : 0;
        }
        if (length == 0 || label_ == "none") {
            return {};
        }
        // What runs on from a school's certificate is more often its kind than a subject.
        const std::size_t next = first + length;
        const bool runs_on = next < size() && gap_before(next) == " " && filler_length(next) == 0;
        Text field = runs_on && !label_.empty() && label_ <= "3" ? Text() : field_after(next);
        if (!field && first > 0 && gap_before(first) != " " && gap_before(first) != "-" && gap_before(first) != ".") {
            field = field_in(past_fillers(0), first);
        }
        return {label_.empty() ? std::nullopt : std::optional(label_.front() - '0'), field};
    }

private:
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
        if (again > 0 && degree_levels.label(from(place).first(again)) == label_) {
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
            const bool is_number = std::isdigit(static_cast<unsigned char>(folded_[at].front())) != 0;
            if (filler_label(at) == "grade" || (is_number && folded_[at].back() != 'd') ||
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
    std::string_view label_;  ///< Of the first word that gives a level.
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

#include "agent/models/rival_names.hpp"

#include <algorithm>

#include "lexicon/person_terms.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::claude {
namespace {

constexpr int opening_lines = 3;
constexpr int signing_lines = 4;
constexpr std::size_t longest_name = 4;
constexpr std::size_t longest_run = 6;
constexpr std::size_t longest_handles = 600;

/// The mailboxes and profile links that may spell a name.
std::string handles_in(const Document& document, const Outline& outline) {
    std::string handles;
    for (const auto& email : outline.emails) {
        handles += fold(email.text.substr(0, email.text.find('@'))) + ' ';
    }
    const auto add_profile = [&](std::string_view text) {
        if (const auto at = text.find("/in/"); at != std::string_view::npos) {
            handles += fold(text.substr(at + 4, text.find_first_of(" \t", at) - at - 4)) + ' ';
        }
    };
    std::ranges::for_each(document.lines, add_profile, &Line::text);
    std::ranges::for_each(document.links, add_profile);
    return handles.substr(0, longest_handles);
}

class RivalFinder {
public:
    RivalFinder(const WordedLines& lines, const Outline& outline, const std::vector<bool>& zone)
        : lines_(lines), outline_(outline), zone_(zone), handles_(handles_in(lines.document, outline)) {
        std::vector<int> sizes;
        for (int number = 1; number <= lines.count(); ++number) {
            sizes.push_back(lines.line(number).size);
            const bool may_be_name = lines.wording(number).size() > 0 && !is_unlike_name(lines.wording(number), 0);
            largest_ = std::max(largest_, may_be_name ? sizes.back() : 0);
        }
        std::ranges::sort(sizes);
        largest_ = sizes.empty() || 10 * largest_ < 12 * sizes[sizes.size() / 2] ? 0 : largest_;
    }

    std::vector<RivalName> names() {
        for (int number = 1; number <= lines_.count(); ++number) {
            const SectionKind kind = section_at(outline_.sections, number).kind;
            const bool is_in_entry = is_for_roles(kind) || kind == SectionKind::education ||
                                     kind == SectionKind::projects || kind == SectionKind::skills;
            for (const auto& field : fields_of(lines_.document, number)) {
                add_from_field(field, is_in_entry);
            }
            add_from_cues(number, is_in_entry);
        }
        return std::move(found_);
    }

private:
    void add_from_field(const TextRange& field, bool is_in_entry) {
        static const Terms labels{LabelTerm::name,        LabelTerm::given_name,   LabelTerm::family_name,
                                  PersonTerm::other_name, PersonTerm::kin,         LabelTerm::relative,
                                  PersonTerm::sender,     PersonTerm::intermediary};
        const int number = field.line;
        const Line& line = lines_.line(number);
        auto value = labelled_value(lines_, field, labels);
        if (value && value->begin == value->end && !is_in_entry) {
            value = cell_after(lines_.document, {number, field.begin, line.text.size()});
        }
        const bool is_own_label =
            labelled_value(lines_, field,
                           {LabelTerm::name, LabelTerm::given_name, LabelTerm::family_name, PersonTerm::other_name})
                .has_value();
        if (value && (!is_in_entry || !leading_name(text_in(lines_.document, *value)).empty())) {
            add_words(*value, /*is_likely=*/!is_in_entry, /*whatever_they_mean=*/is_own_label && !is_in_entry);
        }
        const bool opens_page = number > 1 && line.page != lines_.line(number - 1).page;
        const bool is_largest = largest_ > 0 && 10 * line.size >= 9 * largest_;
        const bool is_prominent =
            (number <= opening_lines && !is_in_entry) || (is_largest && (!is_in_entry || line.size == largest_));
        const bool may_name = zone_[static_cast<std::size_t>(number - 1)] ||
                              party_at(outline_, field) != Party::applicant || opens_page ||
                              number > lines_.count() - signing_lines;
        const auto text = text_in(lines_.document, field);
        if (is_prominent) {
            // Beside a given name, "Senior" and "Field" are names too.
            const Wording wording(text.substr(0, text.find_first_of("(:")));
            const bool is_whole_name =
                wording.size() <= longest_name &&
                (wording.starts_with(WordTerm::given_name) || !wording.has({WordTerm::title, HeadingTerm::document})) &&
                (wording.has(WordTerm::given_name) || !leading_name(text).empty());
            add_words(field, /*is_likely=*/is_whole_name, /*whatever_they_mean=*/is_whole_name);
        }
        if (const auto name = may_name ? leading_name(text.substr(0, text.find_last_not_of("0123456789/ ") + 1)) : "";
            !name.empty() && !text.substr(name.data() - text.data() + name.size()).starts_with('/')) {
            const std::size_t begin = field.begin + static_cast<std::size_t>(name.data() - text.data());
            found_.push_back({{number, begin, begin + name.size()}, Wording(name).has(WordTerm::given_name)});
        }
    }

    /// Those among the first few that could be a name's.
    void add_words(const TextRange& at, bool is_likely, bool whatever_they_mean) {
        const auto text = text_in(lines_.document, at);
        const Wording wording(text.substr(0, 2 * longest_run * 20));
        for (std::size_t place = 0; place < std::min(wording.size(), longest_run); ++place) {
            const Word& word = wording.words()[place];
            const bool is_place = wording.covers(place, {WordTerm::town, WordTerm::region, WordTerm::employer}) &&
                                  !wording.covers(place, {WordTerm::given_name, WordTerm::family_name});
            if (holds_any(wording.gap_before(text, place + 1), {"@", "/"}) || has_digit(word.folded) ||
                (starts_lower_case(text.substr(word.begin)) && !wording.covers(place, WordTerm::name_particle) &&
                 wording.size() > longest_name + 1)) {
                return;
            }
            const bool means_nothing_else =
                !is_unlike_name(wording, place) && !is_place && !wording.covers(place, WordTerm::name_affix);
            const bool is_spelt = !is_place && word.folded.size() > 3 && wording.size() <= longest_name &&
                                  handles_.find(word.folded) != std::string::npos;
            if (whatever_they_mean || means_nothing_else || is_spelt) {
                found_.push_back(
                    {{at.line, at.begin + word.begin, at.begin + word.end}, is_likely && means_nothing_else});
            }
        }
    }

    /// A word of an address; a run of capitalised words with a given name, or after "Ms" or "My name is".
    void add_from_cues(int number, bool is_in_entry) {
        const Wording& wording = lines_.wording(number);
        const std::string_view text = lines_.line(number).text;
        const auto may_be_name = [&](std::size_t place) {
            const Word& word = wording.words()[place];
            return !starts_lower_case(text.substr(word.begin)) && !has_digit(word.folded) &&
                   !is_unlike_name(wording, place) &&
                   (!wording.covers(place, DateTerm::month) || place + 1 == wording.size() ||
                    !has_digit(wording.words()[place + 1].folded));
        };
        for (std::size_t first = 0, end = 0; first < wording.size(); first = std::max(end, first + 1)) {
            bool is_name =
                wording.length_before(first, {PersonTerm::introduction, PersonTerm::other_name}) > 0 && !is_in_entry;
            bool has_given_name = false;
            bool is_spelt = false;
            for (end = first; end < wording.size() && may_be_name(end) &&
                              (end == first || wording.gap_before(text, end).size() <= 2);
                 ++end) {
                const std::string& word = wording.words()[end].folded;
                has_given_name = has_given_name || wording.covers(end, WordTerm::given_name);
                is_name = is_name || (wording.covers(end, PersonTerm::honorific) &&
                                      !is_upper_case(text.substr(wording.words()[end].begin, 2)));
                is_spelt = is_spelt || (word.size() > 3 && handles_.find(word) != std::string::npos);
            }
            if (end > first && end - first <= longest_run &&
                (is_spelt || (!is_in_entry && (is_name || (has_given_name && end - first > 1))))) {
                add_words({number, wording.words()[first].begin, wording.words()[end - 1].end},
                          /*is_likely=*/!is_in_entry || has_given_name, /*whatever_they_mean=*/false);
            }
        }
    }

    const WordedLines& lines_;
    const Outline& outline_;
    const std::vector<bool>& zone_;
    std::string handles_;
    int largest_ = 0;  ///< The size of a name in large type, if the CV has one.
    std::vector<RivalName> found_;
};

}  // namespace

std::vector<RivalName> rival_names(const WordedLines& lines, const Outline& outline, const std::vector<bool>& zone) {
    return RivalFinder(lines, outline, zone).names();
}

}  // namespace rolecall::claude

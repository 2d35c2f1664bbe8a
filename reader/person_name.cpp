#include "reader/person_name.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "reader/doubts/scan_doubts.hpp"
#include "record/outline/look.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr int lines_searched = 150;
constexpr std::size_t most_words = 6;
constexpr double sure_score = 4.5;
constexpr double clear_lead = 1.5;

struct Candidate {
    Stretch at;
    std::string text;
    double score = 0;
};

/// Words that a CV's head holds beside the name.
Terms unlike_names() {
    Terms terms{WordTerm::title,  WordTerm::rank,   WordTerm::field,  WordTerm::organisation, WordTerm::legal_form,
                WordTerm::degree, WordTerm::school, WordTerm::street, WordTerm::verb,         WordTerm::language};
    terms.add({HeadingTerm::work, HeadingTerm::education, HeadingTerm::skills, HeadingTerm::contact,
               HeadingTerm::summary, HeadingTerm::other, HeadingTerm::filler, HeadingTerm::document, LabelTerm::other,
               LabelTerm::place, LabelTerm::phone});
    return terms;
}

const Terms around{HeadingTerm::document, WordTerm::name_affix};

/// A title or a label may follow the name with only a space between.
std::size_t end_of_name(const Wording& wording, std::size_t first, std::size_t end) {
    const Terms others{WordTerm::title, WordTerm::rank, WordTerm::field, LabelTerm::other, LabelTerm::phone};
    for (std::size_t place = first; place < end; ++place) {
        if (wording.length_at(place, others) > 0 &&
            !wording.covers(place, {WordTerm::given_name, WordTerm::family_name})) {
            return place >= first + 2 ? place : end;
        }
    }
    return end;
}

class NameFinder {
public:
    explicit NameFinder(const Cv& cv) : cv_(cv), last_(std::min(cv.count(), lines_searched)) {
        std::vector<int> sizes;
        for (int number = 1; number <= last_; ++number) {
            const Line& line = cv.line(number);
            sizes.push_back(line.size);
            if (line.page == 1 && cv.wording(number).size() > 0 &&
                !cv.wording(number).consists_of(HeadingTerm::document)) {
                largest_ = std::max(largest_, largest_size_in(line));
            }
            for (const auto word : split(line.text, ' ')) {
                if (word.find('@') != std::string_view::npos || word.find("linkedin.com") != std::string_view::npos) {
                    addresses_ += fold(word.substr(0, std::min<std::size_t>(word.find('@'), 100)));
                }
            }
        }
        std::ranges::sort(sizes);
        body_size_ = sizes.empty() ? 0 : sizes[sizes.size() / 2];
    }

    std::vector<Candidate> candidates() {
        for (int number = 1; number <= last_; ++number) {
            add_from_line(number);
        }
        std::ranges::stable_sort(found_, std::greater(), &Candidate::score);
        return std::move(found_);
    }

    bool is_in_addresses(std::string_view word) const {
        return word.size() > 2 && addresses_.find(word) != std::string::npos;
    }

    /// Whether a word that the vocabulary lacks follows, beside the name or alone below it.
    bool may_go_on(const Candidate& name) const {
        const Wording& own = cv_.wording(name.at.line);
        const bool has_next = name.at.line < cv_.count() && cv_.wording(name.at.line + 1).size() == 1;
        return (own.size() > 1 && !own.covers(1, unlike_names())) ||
               (has_next && !cv_.wording(name.at.line + 1).has(unlike_names()));
    }

    /// "Ada Quill - Smith", "Ada D/O Kumar".
    bool is_cut_short(const Candidate& name) const {
        const Wording& wording = cv_.wording(name.at.line);
        const auto next = static_cast<std::size_t>(
            std::ranges::lower_bound(wording.words(), name.at.end, {}, &Word::begin) - wording.words().begin());
        if (next == wording.size()) {
            return false;
        }
        const auto gap = gap_before(name.at.line, next);
        const bool is_family_name =
            next + 1 == wording.size() &&
            (wording.covers(next, WordTerm::family_name) || (!wording.covers(next, {WordTerm::title, WordTerm::town}) &&
                                                             is_in_addresses(wording.words()[next].folded)));
        return gap == "/" ? wording.words()[next - 1].folded.size() == 1
                          : (gap == " - " || gap == "\t") && is_family_name;
    }

    /// "About Ada Quill", "Ada Quill London UK".
    bool has_other_word(const Candidate& name) const {
        const Wording wording(name.text);
        const Terms others =
            unlike_names().with({WordTerm::country, WordTerm::sentence, HeadingTerm::projects, LabelTerm::name});
        const auto is_other = [&](std::size_t place) {
            const Word& word = wording.words()[place];
            const bool is_initial = word.folded.size() == 1 && name.text[word.end] != '\'';
            return wording.covers(place, others) && !is_in_addresses(word.folded) && !is_initial &&
                   !wording.covers(place, {WordTerm::given_name, WordTerm::family_name, WordTerm::name_particle});
        };
        return wording.size() > 2 && (is_other(0) || is_other(wording.size() - 1) || name.text.starts_with("I am "));
    }

    /// Whether a form asks for the given and the family name apart.
    bool has_two_fields() const { return labels_.has(LabelTerm::given_name) && labels_.has(LabelTerm::family_name); }

private:
    static int largest_size_in(const Line& line) {
        int size = line.size;
        for (const auto& run : line.runs) {
            size = std::max(size, run.end - run.begin > 3 ? run.size : 0);
        }
        return size;
    }

    std::string_view gap_before(int number, std::size_t place) const {
        return cv_.wording(number).gap_before(cv_.line(number).text, place);
    }

    bool is_inside_name(int number, std::size_t place) const {
        const auto gap = gap_before(number, place);
        const Line& line = cv_.line(number);
        const auto& words = cv_.wording(number).words();
        const int before = look_of(line, words[place - 1].begin, words[place - 1].end).size;
        const int after = look_of(line, words[place].begin, words[place].end).size;
        const bool is_inverted = gap == ", " && place == 1 && words.size() <= 3 &&
                                 (cv_.wording(number).covers(1, WordTerm::given_name) ||
                                  (is_in_addresses(words[0].folded) && is_in_addresses(words[1].folded)));
        const bool is_spread =
            gap == "\t" && words.size() == 2 && 10 * line.size >= 9 * largest_ && 2 * line.size > 3 * body_size_;
        return 3 * after >= 2 * before && (is_inverted || is_spread || gap == " " || gap == "-" || gap == "." ||
                                           gap == ". " || gap == "'" || gap == "’");
    }

    void add_from_line(int number) {
        const Wording& wording = cv_.wording(number);
        const std::size_t count = std::min<std::size_t>(wording.size(), 30);
        const bool follows_label = number > 1 && cv_.wording(number - 1).is(LabelTerm::name);
        double label = follows_label ? 6 : 0;
        for (std::size_t first = 0, end = 0; first < count; first = end) {
            end = first + 1;
            while (end < count && (is_inside_name(number, end) ||
                                   (label > 2 && end == first + 1 && gap_before(number, end) == ", "))) {
                ++end;
            }
            const auto is_label = [&](const Terms& terms) { return wording.length_at(first, terms) >= end - first; };
            if (is_label({LabelTerm::name, LabelTerm::given_name, LabelTerm::family_name})) {
                label = is_label(LabelTerm::name) ? 6 : 2;
                end = std::max(end, first + wording.length_at(first, LabelTerm::name));
                labels_.add(is_label(LabelTerm::given_name) ? LabelTerm::given_name : LabelTerm::name);
                labels_.add(is_label(LabelTerm::family_name) ? LabelTerm::family_name : LabelTerm::name);
                continue;
            }
            if (wording.starts_with(LabelTerm::relative) ||
                (first == 0 && is_label({LabelTerm::other, LabelTerm::place, LabelTerm::phone}))) {
                return;
            }
            add(number, first, end, std::exchange(label, 0));
        }
    }

    /// "CV", "PhD", "MEng", and the "s" of "Ada Quill's CV"; but Page is a name where no number follows.
    bool follows_name(int number, std::size_t first, std::size_t place) const {
        const Wording& wording = cv_.wording(number);
        const auto written = [&](std::size_t at) {
            const Word& word = wording.words()[at];
            return cv_.line(number).text.substr(word.begin, word.end - word.begin);
        };
        static const RE2 letters(R"([BM][A-Z][a-z]+[A-Z]*|[A-Z][a-z]{1,3}[A-Z]{2,})");
        const std::string word = written(place);
        const bool is_degree = wording.covers(place, {WordTerm::degree, WordTerm::region_code}) &&
                               !wording.covers(place - 1, WordTerm::given_name) && is_upper_case(word) &&
                               !is_upper_case(written(first)) && !is_upper_case(written(place - 1));
        const bool is_family_name = wording.covers(place, WordTerm::family_name) &&
                                    (place + 1 == wording.size() || !starts_with_digit(written(place + 1)));
        return is_degree || word == "s" ||
               (RE2::FullMatch(word, letters) && !word.starts_with("Mc") && !word.starts_with("Mac")) ||
               (wording.covers(place, around) && !is_family_name);
    }

    void add(int number, std::size_t first, std::size_t end, double score) {
        const Wording& wording = cv_.wording(number);

        end = end_of_name(wording, first, end);
        const auto gap_after = gap_before(number, end);
        if (gap_after.starts_with('@') || gap_after.starts_with(':') ||
            gap_before(number, first).find_first_of("@/") != std::string_view::npos) {
            return;
        }
        while (first < end && !wording.covers(first, WordTerm::name_particle) && wording.covers(first, around)) {
            ++first;
        }
        while (first < end && first > 0 && wording.covers(first - 1, around) &&
               (wording.covers(first, around) || wording.covers(first, WordTerm::joining))) {
            ++first;
        }
        while (first + 2 < end && follows_name(number, first, end - 1)) {
            --end;
        }
        if (first >= end || end - first > most_words) {
            return;
        }
        const Line& line = cv_.line(number);
        Candidate candidate{{number, wording.words()[first].begin, wording.words()[end - 1].end}};
        candidate.text = line.text.substr(candidate.at.begin, candidate.at.end - candidate.at.begin);
        const Look look = look_of(line, candidate.at.begin, candidate.at.end);
        const bool is_large = 5 * look.size * 10 >= 9 * largest_ && 5 * look.size * 10 > 11 * body_size_;
        if (is_large && end - first <= 2 && end == wording.size()) {
            add_next_line(candidate, look);
        }
        const auto kind = section_at(cv_.outline.sections, number).kind;
        score += (is_large ? 3.5 : 0) + (look.bold || look.heading == 1 ? 0.5 : 0) + (is_first_ ? 2.5 : 0);
        score += kind == SectionKind::top || kind == SectionKind::contact ? 1 : -1;
        if (const auto by_words = score_of_words(candidate.text)) {
            candidate.score = score + *by_words;
            is_first_ = is_first_ && *by_words < 0;
            found_.push_back(std::move(candidate));
        }
        is_first_ = is_first_ && number < 4 && !wording.has(WordTerm::street);
    }

    /// A large name often takes two lines.
    void add_next_line(Candidate& candidate, const Look& look) const {
        const int next = candidate.at.line + 1;
        if (next > cv_.count() || cv_.wording(next).size() > 2) {
            return;
        }
        const Line& line = cv_.line(next);
        const bool is_unfinished = candidate.text.find(' ') == std::string::npos || line.box.has_value();
        if (is_unfinished && is_same_size(look, look_of(line, 0, line.text.size())) &&
            !cv_.wording(next).has(unlike_names())) {
            candidate.text += " " + line.text;
        }
    }

    /// Empty where the words cannot be a name.
    std::optional<double> score_of_words(std::string_view text) const {
        static const Terms unlike = unlike_names();
        const Wording wording(text);
        const bool has_given_name = wording.has(WordTerm::given_name);
        double score = (has_given_name ? 2 : 0) - (wording.size() == 1 ? 2 : 0) - (wording.size() > 4 ? 1 : 0);
        double in_address = 0;
        score += wording.size() >= 2 && wording.size() <= 3 && !wording.has(unlike) && !wording.has(WordTerm::joining)
                     ? 1
                     : 0;
        for (std::size_t place = 0; place < wording.size(); ++place) {
            const Word& word = wording.words()[place];
            if (has_digit(word.folded)) {
                return std::nullopt;
            }
            const bool is_in_address = is_in_addresses(word.folded);
            const bool is_name = is_in_address || word.folded.size() <= 2 ||
                                 wording.covers(place, {WordTerm::given_name, WordTerm::name_particle}) ||
                                 (place > 0 && wording.covers(place, WordTerm::family_name));
            in_address += is_in_address ? 1.5 : 0;
            const double unlikeness = has_given_name && !wording.covers(place, WordTerm::street) ? 1.5 : 3.5;
            score -= !is_name && wording.covers(place, unlike) ? unlikeness : 0;
            score -=
                starts_lower_case(text.substr(word.begin)) && !wording.covers(place, WordTerm::name_particle) ? 2 : 0;
        }
        const bool is_place = wording.consists_of({WordTerm::town, WordTerm::region}) && !has_given_name;
        const bool is_address = text.find(' ') == std::string_view::npos && text.find('.') != std::string_view::npos;
        return score + std::min(in_address, 3.0) - (is_place || is_address ? 4 : 0);
    }

    const Cv& cv_;
    int last_;
    int largest_ = 0;
    int body_size_ = 0;
    std::string addresses_;
    Terms labels_;
    bool is_first_ = true;
    std::vector<Candidate> found_;
};

/// A page header may have "H. Brill" where the CV has "Howard Brill".
bool is_spelt_out_later(const std::vector<Candidate>& candidates) {
    const auto best = words_of(candidates.front().text);
    return best.front().folded.size() == 1 && std::ranges::any_of(candidates, [&](const Candidate& other) {
               const auto words = words_of(other.text);
               return words.size() > 1 && words.front().folded.size() > 1 &&
                      words.front().folded.starts_with(best.front().folded) &&
                      words.back().folded == best.back().folded;
           });
}

}  // namespace

void read_name(const Cv& cv, Submission& submission) {
    NameFinder finder(cv);
    auto candidates = finder.candidates();
    if (!candidates.empty() && is_spelt_out_later(candidates)) {
        candidates.erase(candidates.begin());
    }
    if (candidates.empty() || candidates.front().score < 2) {
        submission.doubts.push_back({1, "No name was found."});
        return;
    }
    const Candidate& best = candidates.front();
    submission.person.name = best.text;
    doubt_scanning(cv, best.at, submission.doubts);
    const auto words = folded_words(best.text);
    const auto is_new = [&](const Word& word) { return words.find(word.folded) == std::string::npos; };
    const auto rival = std::ranges::find_if(
        candidates, [&](const Candidate& other) { return std::ranges::any_of(words_of(other.text), is_new); });
    // Some people give one name only. It is believed where it opens the CV, alone, and their address has it too.
    const bool is_one_word = words.find(' ') == std::string::npos;
    const bool is_sure =
        is_one_word ? best.at.line == 1 && !cv.is_scanned(1) && finder.is_in_addresses(words) && !finder.may_go_on(best)
                    : best.score >= sure_score;
    if (rival != candidates.end() && best.score - rival->score < clear_lead) {
        submission.doubts.push_back(
            {best.at.line, fmt::format(R"(The name was read as "{}", but could be "{}".)", best.text, rival->text)});
    } else if (!is_sure || finder.is_cut_short(best) || finder.has_other_word(best) ||
               (finder.has_two_fields() &&
                cv.wording(best.at.line)
                    .starts_with({LabelTerm::given_name, LabelTerm::family_name, LabelTerm::name}))) {
        submission.doubts.push_back(
            {best.at.line, fmt::format("\"{}\" may not be the person's name, or not all of it.", best.text)});
    }
}

}  // namespace rolecall::builtin

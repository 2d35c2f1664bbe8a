#include "reader/entries/links.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "reader/spans/word_features.hpp"

namespace rolecall::builtin {
namespace {

// These bound the cost, which is then in step with the number of dates.
constexpr double least_span_score = 0.01;
constexpr double least_agency_score = 0.08;
constexpr int spans_before = 12;
constexpr int spans_after = 8;
constexpr int entries_compared = 6;
constexpr int lines_compared = 40;
constexpr double least_first_pass = 0.004;

class LinkFeatures {
public:
    explicit LinkFeatures(const History& history) : history_(history), zones_(history.zones), tokens_(zones_.tokens) {
        for (int date = 0; date < std::ssize(history.dates); ++date) {
            if (history.is_anchor(date)) {
                dates_.add(tokens_.dates[date].first, history.dates[date]);
            }
            if (history.dates[date] > 0.4) {
                likely_dates_.push_back(date);
            }
        }
        for (int index = 0; index < tokens_.size(); ++index) {
            role_starts_.add(index, zones_.tags[index][Hint::opens_role]);
        }
        for (const Label label : {Label::title, Label::employer, Label::place}) {
            names_[label] = mass_of(history, label);
        }
        for (int index = 0; const Span& span : history.spans) {
            if (span.probability >= least_span_score ||
                (span.is_best && (span.word_score > 0.2 || span.probability >= least_span_score / 4))) {
                candidates_[span.label].push_back(index);
            }
            if (span.label == Label::employer && span.probability >= least_agency_score) {
                candidates_[Label::agency].push_back(index);
            }
            ++index;
        }
    }

    std::span<const int> candidates(int date, Label part) const {
        const auto& all = candidates_[part];
        const auto at = std::ranges::lower_bound(all, tokens_.dates[date].first, {},
                                                 [&](int span) { return history_.spans[span].head.first; });
        const int divisor = part == Label::place ? 2 : 1;
        return {at - std::min<std::ptrdiff_t>(spans_before / divisor, at - all.begin()),
                at + std::min<std::ptrdiff_t>(spans_after / divisor, all.end() - at)};
    }

    Features of(const Link& link) const {
        Features features;
        const int line = history_.line_of_date(link.date);
        features.add("date_score", history_.dates[link.date]);
        features.add("export", tokens_.is_export);
        features.add("date_alone", zones_.cv.holds_only_dates(line));
        static const std::uint64_t own_trade = classes_of(WordTerm::self_employed);
        features.add("freelance_on_date_line", (classes_in(tokens_, tokens_.of_line(line)) & own_trade) != 0);
        features.add("freelance_above", (classes_in(tokens_, tokens_.of_line(line - 1)) & own_trade) != 0);
        features.add("date_gap", zones_.cv.line(line).gap_above);
        for (const Label label : {Label::title, Label::employer}) {
            const Mass& names = names_[label];
            const FeatureName group(name_of(label));
            features.add(group, "on_date_line", on_line(names, line));
            features.add(group, "above_date", on_line(names, line - 1));
            features.add(group, "below_date", on_line(names, line + 1));
            features.add(group, "per_date", names.total() / (dates_.total() + 0.1));
            features.add(group, "leads", leads(names));
        }
        add_hints(features, link);
        if (link.span == none) {
            double best = 0;
            for (const int span : candidates(link.date, link.part)) {
                const int distance = std::abs(history_.line_of_span(span) - line);
                best = std::max(best, history_.spans[span].probability / (1 + distance));
            }
            std::uint64_t cues = 0;
            for (int near = line - 2; near <= line + 2 && link.part == Label::agency; ++near) {
                cues |= classes_in(tokens_, tokens_.of_line(near)) & agency_cues();
            }
            features.add("near_dates", class_features(cues));
            features.add("no_span", 1);
            features.add("nearest_span", best);
        } else {
            add_span(features, link);
            add_path(features, link);
            add_pattern(features, link);
        }
        return features;
    }

    /// The likely dates around one, without itself.
    std::vector<int> neighbours(int date) const {
        const auto at = std::ranges::lower_bound(likely_dates_, date);
        std::vector<int> others(at - std::min<std::ptrdiff_t>(entries_compared, at - likely_dates_.begin()),
                                at + std::min<std::ptrdiff_t>(entries_compared + 1, likely_dates_.end() - at));
        std::erase(others, date);
        return others;
    }

    /// Lines, doubled, with a half step for the side of the dates on their own line.
    int offset_of(int span, int date) const {
        const int lines = history_.line_of_span(span) - history_.line_of_date(date);
        const int side = history_.spans[span].head.first < tokens_.dates[date].first ? -1 : 1;
        return lines != 0 ? 2 * lines : side;
    }

private:
    double on_line(const Mass& mass, int line) const {
        return mass.between(tokens_.of_line(line).first, tokens_.of_line(line).end);
    }

    /// Positive where the CV's first entry has such a name before its dates, and negative where its last has one after.
    double leads(const Mass& names) const {
        if (likely_dates_.empty()) {
            return 0;
        }
        return std::min(1., names.between(0, tokens_.dates[likely_dates_.front()].first)) -
               std::min(1., names.between(tokens_.dates[likely_dates_.back()].first, tokens_.size()));
    }

    /// Where the tagger takes this part of the role to stand.
    void add_hints(Features& features, const Link& link) const {
        const Range date = tokens_.dates[link.date];
        const bool is_title = link.part == Label::title;
        const double before = zones_.mean(date, is_title ? Hint::title_before : Hint::employer_before);
        const double after = zones_.mean(date, is_title ? Hint::title_after : Hint::employer_after);
        features.add("shared", zones_.mean(date, Hint::employer_shared));
        if (link.span == none) {
            features.add("side", 1 - before - after);
            return;
        }
        const Span& span = history_.spans[link.span];
        const auto [upper, lower] = std::minmax(span.head.first, date.first);
        const double side = span.head.first < date.first ? before : after;
        const double roles_between = role_starts_.between(upper + 1, lower + 1);
        features.add("side", side);
        features.add("roles_between", roles_between);
        features.add("hinted", span.probability * side * std::max(0., 1 - roles_between));
        features.add("tagged_as_agency", zones_.mean(span.head, Label::agency));
    }

    void add_span(Features& features, const Link& link) const {
        const Span& span = history_.spans[link.span];
        const Token& first = tokens_[span.head.first];
        const Token& date = tokens_[tokens_.dates[link.date].first];
        const Range line = tokens_.of_line(first.at.line);
        features.add("span_score", span.probability);
        features.add("word_score", span.word_score);
        features.add("is_best", span.is_best);
        features.add("whole_line", span.head == line);
        features.add("in_address", first.in_address);
        features.add("span", class_features(classes_in(tokens_, span.head)));
        features.add("cue",
                     class_features(classes_in(tokens_, {std::max(line.first, span.head.first - 3), span.head.first})));
        features.add("followed_by",
                     class_features(classes_in(tokens_, {span.head.end, std::min(line.end, span.head.end + 4)})));
        features.add("before", mark_features(first.before));
        features.add("bold", first.bold);
        features.add("size_by", (first.size - date.size) / 4);
        features.add(
            "indent_by",
            std::clamp((zones_.cv.line(first.at.line).indent - zones_.cv.line(date.at.line).indent) / 4, -9, 9));
        features.add("gap", zones_.cv.line(first.at.line).gap_above);
        features.add("line_below",
                     class_features(classes_in(tokens_, tokens_.of_line(first.at.line + 1)) & durations()));
        if (first.at.line != date.at.line) {
            features.add("own_date", on_line(dates_, first.at.line));
            if (zones_.cv.is_dated(first.at.line)) {
                const DateRange& own = *zones_.cv.entry_dates[first.at.line - 1].front().range;
                features.add("own_date_covers", covers(own, history_.range(link.date)) ? 1 : -1);
            }
        }
        for (const Label label : {Label::title, Label::employer}) {
            const FeatureName group(name_of(label));
            features.add(group, "earlier_on_line", names_[label].between(line.first, span.head.first));
            features.add(group, "later_on_line", names_[label].between(span.head.end, line.end));
            features.add(group, "above_span", on_line(names_[label], first.at.line - 1));
            features.add(group, "below_span", on_line(names_[label], first.at.line + 1));
        }
        if (span.label == Label::employer) {
            add_other_employers(features, link);
        }
    }

    std::uint64_t cues_of(const Span& span) const {
        const int line_start = tokens_.of_line(tokens_[span.head.first].at.line).first;
        return classes_in(tokens_, {std::max(line_start, span.head.first - 3), span.head.end}) & agency_cues();
    }

    /// Another employer near by may be this one's agency or its client.
    void add_other_employers(Features& features, const Link& link) const {
        const Span& span = history_.spans[link.span];
        std::array<int, 2> nearest{none, none};
        for (const int other : candidates(link.date, link.part)) {
            const Span& rival = history_.spans[other];
            const bool is_later = rival.head.first > span.head.first;
            if (rival.is_best && rival.probability > 0.15 && !rival.overlaps(span) &&
                (!is_later || nearest[1] == none)) {
                nearest[is_later ? 1 : 0] = other;
            }
        }
        for (const int other : nearest) {
            const int lines =
                other == none ? 0 : std::abs(history_.line_of_span(other) - history_.line_of_span(link.span));
            if (other != none && lines <= 3) {
                Features beside = class_features(cues_of(history_.spans[other]));
                beside.add(lines == 0 ? FeatureName("same_line") : FeatureName("other_line"),
                           history_.spans[other].probability);
                const bool is_later = other == nearest[1];
                features.add(is_later ? FeatureName("next_employer") : FeatureName("previous_employer"), beside);
            }
        }
        std::uint64_t at_dates = 0;
        for (const int other : candidates(link.date, link.part)) {
            const bool is_near = std::abs(history_.line_of_span(other) - history_.line_of_date(link.date)) <= 2;
            at_dates |= is_near && !history_.spans[other].overlaps(span) ? cues_of(history_.spans[other]) : 0;
        }
        features.add("other_employer", class_features(at_dates));
    }

    static std::uint64_t durations() {
        static const std::uint64_t classes = classes_of(DateTerm::duration);
        return classes;
    }

    static std::uint64_t agency_cues() {
        static const std::uint64_t classes = classes_of({WordTerm::agency, CueTerm::via, CueTerm::client});
        return classes;
    }

    /// What lies between the span and the dates.
    void add_path(Features& features, const Link& link) const {
        const Span& span = history_.spans[link.span];
        const Range date = tokens_.dates[link.date];
        const bool is_before = span.head.first < date.first;
        const Range between = is_before ? Range{span.head.end, date.first} : Range{date.end, span.head.first};
        const int span_line = history_.line_of_span(link.span);
        const auto [upper, lower] = std::minmax({span_line, history_.line_of_date(link.date)});
        features.add("offset", std::clamp(offset_of(link.span, link.date), -30, 30));
        features.add("distance", std::min(lower - upper, 15) + 1);
        features.add("words_between", std::min(between.size(), 40));
        features.add("dates_between", dates_.between(between.first, between.end));
        features.add("titles_between", names_[Label::title].between(between.first, between.end));
        features.add("employers_between", names_[Label::employer].between(between.first, between.end));
        features.add("places_between", names_[Label::place].between(between.first, between.end));
        double description = 0;
        int widest_gap = 0;
        for (int line = upper + 1; line <= std::min(lower, upper + lines_compared); ++line) {
            description += line < lower ? 1 - zones_[line].zone[Label::work] : 0;
            widest_gap = std::max(widest_gap, zones_.cv.line(line).gap_above);
        }
        features.add("description_between", std::min(description, 3.));
        features.add("widest_gap", widest_gap);
        features.add("gap_beyond", upper == lower ? 0 : widest_gap - zones_.cv.line(upper).gap_above);
        features.add("other_section", zones_[upper].heading_line != zones_[lower].heading_line);
        const Mass& names = names_[span.label];
        features.add("rank_by", names.between(0, span.head.first) - dates_.between(0, date.first));
        features.add("rank_from_end_by",
                     names.between(span.head.end, tokens_.size()) - dates_.between(date.end, tokens_.size()));
        // The dates on the span's far side may be nearer to it.
        if (const int other = dates_.nearest(span.head.first, is_before ? -1 : 1); other != none) {
            features.add("far_date_lines", 1 + std::min(std::abs(tokens_[other].at.line - span_line), 8));
        }
        if (const int previous = dates_.nearest(date.first, -1); is_before && previous > span.head.first) {
            const DateRange& range = history_.range(tokens_[previous].date);
            features.add("months_from_previous", months_between(range, history_.range(link.date)) + 0.5);
        }
    }

    /// Whether the CV's other dates have such a name in the same place.
    void add_pattern(Features& features, const Link& link) const {
        const Token& first = tokens_[history_.spans[link.span].head.first];
        const int offset = offset_of(link.span, link.date);
        double same_place = 0;
        double same_slot = 0;
        const auto others = neighbours(link.date);
        for (const int date : others) {
            double in_place = 0;
            double in_slot = 0;
            for (const int other : candidates(date, link.part)) {
                const Span& span = history_.spans[other];
                if (offset_of(other, date) == offset) {
                    const Token& its_first = tokens_[span.head.first];
                    in_place = std::max(in_place, span.probability);
                    const bool is_alike = style_of(its_first) == style_of(first) && its_first.cell == first.cell;
                    in_slot = std::max(in_slot, is_alike ? span.probability : 0);
                }
            }
            same_place += in_place;
            same_slot += in_slot;
        }
        if (!others.empty()) {
            features.add("other_entries", others.size());
            features.add("same_place", 0.01 + same_place / static_cast<double>(others.size()));
            features.add("same_slot", 0.01 + same_slot / static_cast<double>(others.size()));
        }
    }

    const History& history_;
    const Zones& zones_;
    const Tokens& tokens_;
    Mass dates_;
    Mass role_starts_;
    std::vector<int> likely_dates_;
    ByLabel<Mass> names_;
    ByLabel<std::vector<int>> candidates_;
};

std::span<const Link> links_of(const History& history, int date, Label part) {
    const auto found = std::ranges::equal_range(history.links, std::pair(date, part), {},
                                                [](const Link& link) { return std::pair(link.date, link.part); });
    return {found.begin(), found.end()};
}

bool links_overlap(const History& history, const Link& a, const Link& b) {
    return a.span != none && b.span != none && history.spans[a.span].overlaps(history.spans[b.span]);
}

/// The first scores of the other links of these dates.
void add_rivals(Features& features, const History& history, const LinkFeatures& layout, const Link& link) {
    for (const Label part : role_parts) {
        double apart = 0;
        double overlapping = 0;
        double sum = 0;
        const Link* best = nullptr;
        for (const Link& other : links_of(history, link.date, part)) {
            if (&other != &link && other.span != none) {
                double& most = links_overlap(history, link, other) ? overlapping : apart;
                most = std::max(most, other.first_pass);
                sum += other.first_pass;
                best = best == nullptr || other.first_pass > best->first_pass ? &other : best;
            }
        }
        Features rivals;
        rivals.add("apart", apart);
        rivals.add("overlapping", overlapping);
        rivals.add("sum", sum);
        if (part == link.part) {
            rivals.add("lead", link.first_pass - std::max(apart, overlapping));
            rivals.add("share", link.first_pass / (sum + link.first_pass + 0.01));
        }
        if (best != nullptr && best->first_pass > 0.2) {
            rivals.add("offset", layout.offset_of(best->span, link.date));
            if (link.span != none) {
                rivals.add("lines_from", history.line_of_span(link.span) - history.line_of_span(best->span) + 0.5);
            }
        }
        features.add(part == link.part ? FeatureName("rivals") : FeatureName(name_of(part)), rivals);
    }
}

/// The first scores of the links of the other dates: to the same words, and to those in the same place.
void add_other_entries(Features& features, const History& history, const LinkFeatures& layout, const Link& link) {
    const auto place_of = [&](const Link& each) {
        return each.span == none ? std::pair(0, std::size_t())
                                 : std::pair(layout.offset_of(each.span, each.date),
                                             slot_of(history.zones, history.spans[each.span].head.first));
    };
    const auto place = place_of(link);
    std::array<double, 2> claims{};
    double same_place = 0;
    double same_slot = 0;
    const auto others = layout.neighbours(link.date);
    for (const int date : others) {
        for (const Link& other : links_of(history, date, link.part)) {
            if (other.first_pass < 0.05) {
                continue;
            }
            if (links_overlap(history, link, other)) {
                double& claim = claims[date < link.date ? 0 : 1];
                claim = std::max(claim, other.first_pass);
            }
            const auto its_place = place_of(other);
            same_place += its_place.first == place.first ? other.first_pass : 0;
            same_slot += its_place.second == place.second ? other.first_pass : 0;
        }
    }
    features.add("claimed_earlier", claims[0]);
    features.add("claimed_later", claims[1]);
    features.add("claim_lead", link.first_pass - std::max(claims[0], claims[1]));
    if (!others.empty()) {
        features.add("chosen_in_place", 0.01 + same_place / static_cast<double>(others.size()));
        features.add("chosen_in_slot", 0.01 + same_slot / static_cast<double>(others.size()));
    }
}

}  // namespace

void score_links(History& history, Scorer& scorer) {
    const LinkFeatures layout(history);
    history.links.clear();
    const auto add = [&](Link link) {
        const int index = static_cast<int>(history.links.size());
        link.first_pass = scorer.probability({Stage::links, link.part}, layout.of(link), index);
        history.links.push_back(link);
    };
    for (int date = 0; date < std::ssize(history.dates); ++date) {
        for (const Label part : role_parts) {
            if (history.is_anchor(date)) {
                add({date, part});
                std::ranges::for_each(layout.candidates(date, part), [&](int span) { add({date, part, span}); });
            }
        }
    }
}

void rescore_links(History& history, Scorer& scorer) {
    const LinkFeatures layout(history);
    for (int index = 0; Link & link : history.links) {
        link.probability = link.first_pass;
        if (link.first_pass >= least_first_pass && link.part != Label::place) {
            Features features = layout.of(link);
            features.add("first_pass", link.first_pass);
            features.start_from(link.first_pass);
            add_rivals(features, history, layout, link);
            add_other_entries(features, history, layout, link);
            link.probability = scorer.probability({Stage::relinks, link.part}, features, index);
        }
        ++index;
    }
}

}  // namespace rolecall::builtin

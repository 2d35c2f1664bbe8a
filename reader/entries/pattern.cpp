#include "reader/entries/pattern.hpp"

#include <algorithm>

namespace rolecall::builtin {
namespace {

constexpr std::array trait_weights{2.0, 2.0, 1.5, 2.0, 2.5};
constexpr double guess_margin = 0.8;
constexpr double sure_margin = 3;
/// The share of entries that a trait must have for it to count in a reading's favour.
constexpr double neutral_share = 0.35;

}  // namespace

Pattern::Pattern(const History& history, const std::vector<Choice>& choices) : history_(history) {
    for (std::size_t anchor = 0; anchor < choices.size(); ++anchor) {
        traits_.push_back(traits_of(anchor, choices[anchor].reading));
        const bool is_dated = !history.anchors[anchor].ranges.empty();
        weights_.push_back(
            is_dated ? std::clamp((choices[anchor].margin - guess_margin) / (sure_margin - guess_margin), 0.0, 1.0)
                     : 0);
        for (std::size_t kind = 0; kind < trait_count; ++kind) {
            if (const auto& trait = traits_.back()[kind]) {
                votes_[kind][*trait] += weights_.back();
                voters_[kind] += weights_.back();
            }
        }
    }
}

Pattern::Traits Pattern::traits_of(std::size_t anchor, const Reading& reading) const {
    const auto& spans = history_.spans;
    const auto look = [&](std::size_t index) {
        const Span& span = spans[index];
        // OCR's sizes waver. Capitals are left out, as many a name is an acronym.
        const int size = history_.cv.is_scanned(span.at.line) ? 0 : span.look.size;
        return Trait{size, (span.look.bold ? 1 : 0) + (span.look.italic ? 2 : 0), span.look.heading,
                     (span.in_bullet ? 1 : 0) + (span.is_labelled ? 2 : 0)};
    };
    const auto stance = [&](std::size_t index, std::size_t from) {
        const Span& span = spans[index];
        const int lines = index > from ? span.at.line - spans[from].last_line : span.last_line - spans[from].at.line;
        const bool opens_line =
            index == 0 || spans[index - 1].last_line < span.at.line || spans[index - 1].range != nullptr;
        return Trait{std::clamp(lines, -2, 2), index > from ? 1 : 0, opens_line ? 0 : 1 + static_cast<int>(span.joint),
                     0};
    };
    const Anchor& own = history_.anchors[anchor];
    const auto title = reading.title;
    const auto employer = reading.employer;
    Traits traits;
    if (title) {
        traits[0] = look(*title);
        traits[2] = own.ranges.empty() ? std::nullopt : std::optional(stance(*title, own.span));
    }
    if (employer && spans[*employer].hint != Hint::client) {
        traits[1] = look(*employer);
        traits[3] = own.ranges.empty() || !title ? std::nullopt : std::optional(stance(*employer, own.span));
        traits[4] = title ? std::optional(stance(*employer, *title)) : std::nullopt;
    }
    return traits;
}

double Pattern::support_for(std::size_t anchor, const Reading& reading) const {
    const Traits traits = traits_of(anchor, reading);
    double support = 0;
    for (std::size_t kind = 0; kind < trait_count; ++kind) {
        if (!traits[kind]) {
            continue;
        }
        const auto& own = traits_[anchor][kind];
        const auto found = votes_[kind].find(*traits[kind]);
        const double votes =
            (found == votes_[kind].end() ? 0 : found->second) - (own == traits[kind] ? weights_[anchor] : 0);
        const double voters = voters_[kind] - (own ? weights_[anchor] : 0);
        support += trait_weights[kind] * (votes - neutral_share * voters) / (voters + 0.5);
    }
    return support;
}

}  // namespace rolecall::builtin

// The first stage: what the tagger makes of each word, and so of each line.
#pragma once

#include <vector>

#include "reader/model/model.hpp"
#include "reader/spans/tokens.hpp"

namespace rolecall::builtin {

/// A kind of name, and the kind of line that holds it. To read another, add it here and mark it in the corpus.
struct Field {
    Label label;
    Label zone;
};

inline constexpr auto fields = std::to_array<Field>({{Label::title, Label::work},
                                                     {Label::employer, Label::work},
                                                     {Label::place, Label::work},
                                                     {Label::school, Label::education},
                                                     {Label::degree, Label::education},
                                                     {Label::name, Label::person},
                                                     {Label::city, Label::person},
                                                     {Label::skill, Label::skills},
                                                     {Label::certificate, Label::skills},
                                                     {Label::language, Label::skills}});

struct LineScores {
    Features brief{};  ///< What the line's neighbours are told of it.
    Scores most{};     ///< The highest tag of each kind among its words, and of `any` heading.
    Scores section{};  ///< That it stands under a heading of work, education or skills.
    Scores zone{};     ///< That it holds a part of an entry of `work` or `education`, or of the `person`'s details.
    int heading_line = 0;
};

/// A CV's words, and what has been found of them and of its lines.
struct Zones {
    Zones(const ReaderInput& source, const Model& model);

    /// Scores of zero for a line that the CV lacks.
    const LineScores& operator[](int number) const { return lines[cv.count() >= number && number > 0 ? number : 0]; }

    /// Of a tag or a hint, over some words.
    template <class Kind>
    double sum(Range range, Kind kind) const {
        double total = 0;
        for (int index = range.first; index < range.end; ++index) {
            total += tags[index][kind];
        }
        return total;
    }

    template <class Kind>
    double mean(Range range, Kind kind) const {
        return range.empty() ? 0 : sum(range, kind) / range.size();
    }

    const ReaderInput& cv;
    Tokens tokens;
    std::vector<Tag> tags;
    std::vector<LineScores> lines;  ///< From 1.
};

void tag(Zones& zones, const Tagger& tagger);

/// The section of a line, by the outline and by the tags of the headings.
Features section_features(const Zones& zones, int number);

/// Equal for words that are set alike and stand in the same place of their entries. A CV repeats its own pattern, so
/// such words tend to be of one kind.
std::size_t slot_of(const Zones& zones, int token);

}  // namespace rolecall::builtin

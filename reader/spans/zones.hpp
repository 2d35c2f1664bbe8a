// The first two stages: which lines are headings, and which name a job, a school or the person.
#pragma once

#include <vector>

#include "reader/model/model.hpp"
#include "reader/spans/tokens.hpp"

namespace rolecall::builtin {

struct LineScores {
    Features brief{};  ///< What the line's neighbours are told of it.
    Scores heading{};  ///< That it is `any` heading, or that of work, education or skills.
    Scores section{};  ///< That it stands under such a heading.
    Scores zone{};     ///< That it holds a part of an entry of `work` or `education`, or of the `person`'s details.
    int heading_line = 0;
};

/// A CV's words, and what has been found of its lines.
struct Zones {
    Zones(const Cv& source, const Model& model);

    /// Scores of zero for a line that the CV lacks.
    const LineScores& operator[](int number) const { return lines[cv.count() >= number && number > 0 ? number : 0]; }

    const Cv& cv;
    Tokens tokens;
    std::vector<LineScores> lines;  ///< From 1.
    bool is_export = false;  ///< Most ranges have their length beside them, as in the profiles that websites export.
};

void score_headings(Zones& zones, Scorer& scorer);
void score_lines(Zones& zones, Scorer& scorer);

/// The section of a line, by the outline and by the scores of the headings.
Features section_features(const Zones& zones, int number);

}  // namespace rolecall::builtin

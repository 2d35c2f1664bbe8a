#include "reader/read.hpp"

#include "reader/analysis.hpp"

namespace rolecall::builtin {

double default_min_confidence() {
    return fitted_model().min_confidence;
}

Submission read(const Document& document, const Outline& outline) {
    Scorer scorer(fitted_model());
    Analysis analysis(document, outline, scorer.model());
    analysis.run_all(scorer);
    return std::move(analysis.submission);
}

}  // namespace rolecall::builtin

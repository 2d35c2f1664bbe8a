#include "reader/spans/section_spans.hpp"

#include <algorithm>
#include <iterator>

#include "reader/spans/descriptions.hpp"
#include "reader/spans/evidence.hpp"
#include "reader/spans/forms.hpp"
#include "reader/spans/regrouping.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

bool may_be_firm(const Span& span) {
    return employer_evidence(span) > 0 ||
           (employer_evidence(span) > -2 && title_evidence(span) < 0 && !starts_lower_case(span.text));
}

/// "Hays (client: Acme)", "Hays, on assignment at Acme": the name before a client is the agency.
void mark_agencies(std::vector<Span>& spans) {
    for (std::size_t index = 1; index < spans.size(); ++index) {
        if (spans[index].hint != Hint::client || spans[index].joint == Joint::cell) {
            continue;
        }
        std::size_t before = index - 1;
        while (before > 0 && spans[before].joint != Joint::cell && is_place_among(spans, before)) {
            --before;
        }
        Span& span = spans[before];
        if (span.is_name() && (span.hint == Hint::employer || (span.hint == Hint::none && may_be_firm(span)))) {
            span.hint = Hint::agency;
        }
    }
}

}  // namespace

std::vector<Span> spans_of(const Cv& cv, const Section& section) {
    std::vector<Span> spans;
    for (const auto& cell : cells_of(cv, section)) {
        auto own = cut(cv, cell);
        mark_descriptions(cv, section, cell, spans.empty() ? nullptr : &spans.back(), own);
        std::ranges::move(own, std::back_inserter(spans));
    }
    pass_on_labels(cv, spans);
    spans = regrouped(std::move(spans));
    mark_agencies(spans);
    return spans;
}

}  // namespace rolecall::builtin

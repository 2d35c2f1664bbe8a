#include "reader/training/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <functional>
#include <ranges>

namespace rolecall::training {
namespace {

constexpr double most_wrong = 0.03;

double confidence_of(const Example& example) {
    return example.analysis->submission.confidence.value_or(0);
}

bool is_right(const Example& example, Label measure) {
    return example.comparisons[measure].is_right() && example.has_right_person();
}

struct Tally {
    double records = 0;
    builtin::Scores hits;
    builtin::Scores errors;
    builtin::Scores right;
    double accepted = 0;
    double confidence = 0;  ///< Summed over the accepted.
    builtin::Scores wrongly_accepted;

    double f1(Label measure) const { return 2 * hits[measure] / (2 * hits[measure] + errors[measure]); }
};

Tally tally_of(const std::deque<Example>& examples, double min_confidence, const std::string& tag = "") {
    Tally tally;
    for (const Example& example : examples) {
        const bool is_other_kind = tag == "written" || tag == "plain";
        if ((!is_other_kind && !example.is_twin()) || (!tag.empty() && !example.cv.tags.contains(tag))) {
            continue;
        }
        const double accepted = example.passes_checks() && confidence_of(example) >= min_confidence ? 1 : 0;
        ++tally.records;
        tally.accepted += accepted;
        tally.confidence += accepted * confidence_of(example);
        for (const Label measure : {Label::exact, Label::close}) {
            const auto& [hits, missed, surplus] = example.comparisons[measure];
            tally.hits[measure] += hits;
            tally.errors[measure] += static_cast<double>(missed.size() + surplus.size());
            tally.right[measure] += is_right(example, measure) ? 1 : 0;
            tally.wrongly_accepted[measure] += is_right(example, measure) ? 0 : accepted;
        }
    }
    return tally;
}

}  // namespace

void report_candidates(const std::deque<Example>& examples) {
    for (const auto& [label, zone] : builtin::fields) {
        double marked = 0;
        double offered = 0;
        double chosen = 0;
        double right = 0;
        for (const Example& example : examples) {
            if (!example.is_twin()) {
                continue;
            }
            for (const MarkedSpan& mark : example.cv.marks) {
                marked += is_mark_of(mark.kind, label, Stage::spans) ? 1 : 0;
            }
            for (const builtin::Span& span : example.analysis->history.spans) {
                const double is_true = span.label == label && example.mark_of(span) != nullptr ? 1 : 0;
                const double is_chosen = span.label == label && span.is_best && span.probability > 0.4 ? 1 : 0;
                offered += is_true;
                chosen += is_chosen;
                right += is_true * is_chosen;
            }
        }
        fmt::print("{:9} {:.3f} of {} are among the candidates; F1 of the likely ones {:.3f}\n", name_of(label),
                   offered / marked, marked, 2 * right / (marked + chosen));
    }
}

void report_person(const std::deque<Example>& examples) {
    std::map<std::string_view, std::pair<double, double>> shares;
    double marked = 0;
    double read = 0;
    double right = 0;
    for (const Example& example : examples | std::views::filter(&Example::is_twin)) {
        const Record& record = example.reading.record;
        for (const auto& [kind, value] : {std::pair("name", &record.person.name),
                                          {"email", &record.person.email},
                                          {"phone", &record.person.phone}}) {
            const auto squeezed = [](std::string_view text) { return boost::erase_all_copy(folded_words(text), " "); };
            shares[kind].first += squeezed(value->value_or("")) == squeezed(example.cv.text_of(kind)) ? 1 : 0;
            shares[kind].second += 1;
        }
        std::set<std::string> skills;
        for (const MarkedSpan& mark : example.cv.marks) {
            if (mark.kind == "K") {
                skills.insert(folded_words(mark.text));
            }
        }
        marked += static_cast<double>(skills.size());
        read += static_cast<double>(record.skills.size());
        for (const auto& skill : record.skills) {
            right += static_cast<double>(skills.erase(folded_words(skill.name)));
        }
    }
    for (const auto& [kind, share] : shares) {
        fmt::print("{:9} exactly right in {:.3f} of the twins\n", kind, share.first / share.second);
    }
    fmt::print("skills    F1 {:.3f}\n", 2 * right / (marked + read));
}

double choose_min_confidence(const std::deque<Example>& examples) {
    // So few errors are a noisy count, so its mean with the number that the confidences foretell must be as low.
    for (int thousandths = 500; thousandths < 1000; thousandths += 5) {
        const Tally tally = tally_of(examples, thousandths / 1000.);
        const double wrong = tally.wrongly_accepted[Label::close];
        if (std::max(wrong, (wrong + tally.accepted - tally.confidence) / 2) <= most_wrong * tally.accepted) {
            return thousandths / 1000.;
        }
    }
    return 1;
}

void report_records(const std::deque<Example>& examples, double min_confidence) {
    fmt::print("\n{:16}   CVs  exact F1  close F1  all exact  all close  accepted  wrong  inexact\n", "");
    for (const std::string tag : {"", "lang-en", "linkedin", "promotion", "student", "two-column", "table",
                                  "labelled-fields", "sentences", "lang-zh", "written", "plain"}) {
        const Tally tally = tally_of(examples, min_confidence, tag);
        fmt::print("{:16} {:5} {:9.3f} {:9.3f} {:10.3f} {:10.3f} {:9.3f} {:6} {:8}\n", tag.empty() ? "twins" : tag,
                   tally.records, tally.f1(Label::exact), tally.f1(Label::close),
                   tally.right[Label::exact] / tally.records, tally.right[Label::close] / tally.records,
                   tally.accepted / tally.records, tally.wrongly_accepted[Label::close],
                   tally.wrongly_accepted[Label::exact]);
    }
    fmt::print("\nconfidence  accepted  expected wrong  wrong  inexact   (the threshold is {})\n", min_confidence);
    for (const double least : {0., 0.5, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98}) {
        const Tally tally = tally_of(examples, least);
        const double accepted = std::max(tally.accepted, 1.);
        fmt::print("{:10} {:9.3f} {:15.3f} {:6.3f} {:8.3f}\n", least, tally.accepted / tally.records,
                   (tally.accepted - tally.confidence) / accepted, tally.wrongly_accepted[Label::close] / accepted,
                   tally.wrongly_accepted[Label::exact] / accepted);
    }
}

std::string list_misses(const std::deque<Example>& examples) {
    std::string text;
    for (const Example& example : examples) {
        const auto add = [&](std::string_view kind, const std::string& what) {
            text += fmt::format("{}\t{:.3f}\t{}\t{}\n", example.cv.name, confidence_of(example), kind, what);
        };
        for (const int index : example.comparisons[Label::exact].missed) {
            const auto& [number, is_optional, dates] = example.cv.roles[index];
            add("missed", fmt::format("{} | {} | {} | {}", example.cv.text_of("T", number),
                                      example.cv.text_of("E", number), example.cv.text_of("V", number), dates));
        }
        for (const int index : example.comparisons[Label::exact].surplus) {
            const Role& role = example.reading.record.roles[index];
            add("surplus", fmt::format("{} | {} | {} | {}", role.title.value_or(""), role.employer.value_or(""),
                                       role.employer_via.value_or(""), dates_text(role)));
        }
        if (!example.has_right_person()) {
            add("person", example.reading.record.person.name.value_or("") + " | " +
                              example.reading.record.person.email.value_or(""));
        }
        for (const auto* flags : {&example.reading.findings.faults, &example.reading.findings.oddities}) {
            for (const Flag& flag : *flags) {
                add(flag.rule.empty() ? name_of(flag.code) : flag.rule,
                    fmt::format("{} ({})", flag.message, is_right(example, Label::close) ? "right" : "wrong"));
            }
        }
    }
    return text;
}

}  // namespace rolecall::training

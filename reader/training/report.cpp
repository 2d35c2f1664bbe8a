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

std::map<std::string_view, std::string> contact_of(const Example& example) {
    const Person& person = example.reading.record.person;
    return {
        {"name", person.name.value_or("")}, {"email", person.email.value_or("")}, {"phone", person.phone.value_or("")}};
}

bool has_same_letters(std::string_view one, std::string_view other) {
    return boost::erase_all_copy(folded_words(one), " ") == boost::erase_all_copy(folded_words(other), " ");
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

struct ListTally {
    /// As `rolecall eval` does, it passes over a CV that has no such list.
    template <class Item>
    void add(const MarkedCv& cv, std::string_view kind, Label measure, const std::vector<Item>& read,
             auto name_of_item) {
        std::set<std::pair<int, std::string>> marked;
        for (const MarkedSpan& mark : cv.marks) {
            if (mark.kind == kind) {
                marked.emplace(mark.numbers.empty() ? 0 : mark.numbers.front(), folded_words(mark.text));
            }
        }
        if (marked.empty()) {
            return;
        }
        all += static_cast<double>(marked.size());
        for (const Item& item : read) {
            const std::string name = std::invoke(name_of_item, item);
            all += name.empty() ? 0 : 1;
            const auto same =
                std::ranges::find_if(marked, [&](const auto& each) { return names_agree(name, each.second, measure); });
            if (same != marked.end()) {
                marked.erase(same);
                ++right;
            }
        }
    }

    double right = 0;
    double all = 0;  ///< Marked or read.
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

/// Whether the outline has a range at this mark that starts as its role does, and if both end, ends so too.
bool is_parsed(const Example& example, const MarkedSpan& mark) {
    const builtin::Tokens& tokens = example.analysis->zones.tokens;
    const auto role = std::ranges::find(example.cv.roles, mark.numbers.front(), &TrueRole::number);
    for (int index = 0; index < tokens.size() && role != example.cv.roles.end(); ++index) {
        if (example.mark_at(index) == &mark && tokens[index].date >= 0) {
            const DateRange& range = example.outline.dates[tokens[index].date];
            const auto text = [](const DateMark& end) { return end.date ? iso_text(*end.date) : "now"; };
            const std::string start = text(range.start);
            const auto ends_in = [&](std::string_view end) {
                return role->dates.starts_with(fmt::format("{} {}", start, end));
            };
            return range.end ? ends_in(text(*range.end)) : ends_in(start) || ends_in("now");
        }
    }
    return false;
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
                marked += is_mark_of(mark.kind, label) ? 1 : 0;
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
    std::map<std::string_view, ListTally> lists;
    for (const Example& example : examples | std::views::filter(&Example::is_twin)) {
        const Record& record = example.reading.record;
        for (const auto& [kind, value] : contact_of(example)) {
            shares[kind].first += has_same_letters(value, example.cv.text_of(kind)) ? 1 : 0;
            shares[kind].second += 1;
        }
        lists["schools"].add(example.cv, "S", Label::close, record.education,
                             [](const Education& entry) { return entry.institution.value_or(""); });
        lists["skills"].add(example.cv, "K", Label::exact, record.skills, &Skill::name);
        lists["certificates"].add(example.cv, "C", Label::close, record.certifications, &Certification::name);
        lists["languages"].add(example.cv, "L", Label::exact, record.languages, &Language::name);
    }
    for (const auto& [kind, share] : shares) {
        fmt::print("{:9} exactly right in {:.3f} of the twins\n", kind, share.first / share.second);
    }
    for (const auto& [kind, tally] : lists) {
        fmt::print("{:12} F1 {:.3f}\n", kind, 2 * tally.right / tally.all);
    }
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
        for (const MarkedSpan& mark : example.cv.marks) {
            if (mark.kind == "D" && !is_parsed(example, mark)) {
                add("dates", mark.text);
            }
        }
        for (const auto& [kind, value] : contact_of(example)) {
            if (!has_same_letters(value, example.cv.text_of(kind))) {
                add(kind, fmt::format("{} for {}", value, example.cv.text_of(kind)));
            }
        }
        for (const auto* flags : {&example.reading.check_flags.faults, &example.reading.check_flags.cv_flags}) {
            for (const Flag& flag : *flags) {
                add(flag.rule.empty() ? name_of(flag.code) : flag.rule,
                    fmt::format("{} ({})", flag.message, is_right(example, Label::close) ? "right" : "wrong"));
            }
        }
    }
    return text;
}

}  // namespace rolecall::training

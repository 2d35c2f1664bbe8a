// A typed CV, and submissions to hold against it.
#pragma once

#include <algorithm>

#include "record/checks/check.hpp"
#include "support/typed_document.hpp"

namespace rolecall::test {

using Codes = std::vector<std::string>;

inline Codes codes_of(const std::vector<Flag>& flags) {
    Codes codes;
    for (const auto& flag : flags) {
        if (std::ranges::count(codes, name_of(flag.code)) == 0) {
            codes.emplace_back(name_of(flag.code));
        }
    }
    return codes;
}

struct Sheet {
    explicit Sheet(std::string_view text) : document(test::typed_document(text)) {}

    Reading check(const Submission& submission) const {
        return check_submission(submission, cv, {2026, 12, 31}, [](ReferenceKind kind, const std::string& name) {
            return kind == ReferenceKind::organisations && name == "Larch Foods"
                       ? Lookup{name, {}, {{"C-1", "Larch Food Group"}}}
                       : Lookup{name};
        });
    }
    Codes faults(const Submission& submission) const { return codes_of(check(submission).check_flags.faults); }
    Codes unconfirmed(const Submission& submission) const {
        Codes rules;
        const Reading reading = check(submission);
        for (const auto& point : reading.check_flags.unconfirmed) {
            rules.emplace_back(rule_of(point.flag));
        }
        return rules;
    }
    Codes cv_flags(const Submission& submission) const { return codes_of(check(submission).check_flags.cv_flags); }

    Document document;
    Outline outline = outline_of(document, {2026, 12, 31});
    CvText cv{document, outline};
};

inline CitedRole cite(int first, int last, const char* title, const char* employer, const char* start, const char* end,
                      int heading = 0) {
    return {.first_line = first,
            .last_line = last,
            .heading_line = heading,
            .employer = employer,
            .title = title,
            .start = start,
            .end = end};
}

inline constexpr std::string_view career = R"(Inès Okoro
jo.ines@example.com | +44 7700 900123
Experience
Øresund Bank A/S
Senior Analyst	Mar 2021 - Present
• Built the liquidity reports that the team at Moody's used every single week
Analyst	Jun 2018 - Feb 2021
Cook, Larch Foods	2015 - 2017
Skills
C++, Excel)";

inline Submission honest() {
    return {.person = {"Ines Okoro", "jo.ines@example.com", "+44 7700 900123"},
            .roles = {cite(5, 6, "Senior Analyst", "oresund bank a/s", "Mar 2021", "Present", 4),
                      cite(7, 7, "Analyst", "Øresund Bank A/S", "Jun 2018", "Feb 2021", 4),
                      cite(8, 8, "Cook", "Larch Foods", "2015", "2017")},
            .skills = {"C++", "excel"}};
}

}  // namespace rolecall::test

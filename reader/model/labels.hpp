#pragma once

#include <array>

#include "base/enum_names.hpp"

namespace rolecall::builtin {

/// Up to `other`, what the tagger finds: kinds of span, and from `work` on kinds of heading. `dates` are a role's. The
/// rest are only asked about: `any` heading, the `person`'s details, and whether a reading is `exact` or `close`.
BOOST_DEFINE_ENUM_CLASS(Label, title, employer, agency, place, dates, school, degree, study_dates, skill, certificate,
                        language, name, city, work, education, skills, certificates, languages, other, any, person,
                        exact, close)

inline constexpr int tagged_labels = static_cast<int>(Label::other) + 1;

template <class Value>
struct ByLabel {
    Value& operator[](Label label) { return values[static_cast<std::size_t>(label)]; }
    const Value& operator[](Label label) const { return values[static_cast<std::size_t>(label)]; }

    std::array<Value, static_cast<std::size_t>(Label::close) + 1> values{};
};

using Scores = ByLabel<double>;

}  // namespace rolecall::builtin

// Reading what a person typed. A value that cannot stand is noted as a problem with its field.
#pragma once

#include "pipeline/review/correction.hpp"
#include "record/checks/period.hpp"

namespace rolecall {

class TypedValues {
public:
    /// `place` is the pointer of the object whose members are read.
    TypedValues(std::vector<Problem>& problems, std::string place) : problems_(problems), place_(std::move(place)) {}

    void refuse(std::string_view member, std::string message) const;

    /// One line, with single spaces; none where it is blank.
    Text text(std::string_view member, const std::string& typed) const;
    /// Keeps its lines, and may be of any length.
    Text passage(std::string_view member, const std::string& typed) const;
    /// In ISO 8601, or as a CV writes it. None where it is blank, or is an `end` such as "Present".
    std::optional<PartialDate> date(std::string_view member, const std::string& typed) const;

private:
    std::vector<Problem>& problems_;
    std::string place_;
};

/// Set only where the whole text is a range, such as "Mar 2019 - Present".
std::optional<Period> typed_range(const std::string& typed);

bool is_typed_open_end(const std::string& typed);

}  // namespace rolecall

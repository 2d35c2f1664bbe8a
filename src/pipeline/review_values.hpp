// Reading what a person typed. A value that cannot stand is noted as a problem with its field.
#pragma once

#include "pipeline/review.hpp"

namespace rolecall {

class TypedValues {
public:
    /// `place` is the pointer of the object whose members are read.
    TypedValues(std::vector<Problem>& problems, std::string place) : problems_(problems), place_(std::move(place)) {}

    void refuse(std::string_view member, std::string message) const;

    /// One line, with single spaces; none where it is blank.
    Text text(std::string_view member, const std::string& typed) const;
    std::optional<PartialDate> date(std::string_view member, const std::string& typed) const;

private:
    std::vector<Problem>& problems_;
    std::string place_;
};

/// The role with the correction, marked as a person's, and without what no longer belongs to its values.
Role corrected_role(const Role& earlier, const RoleCorrection& correction, const std::vector<Line>& lines,
                    const Linker& linker, const TypedValues& values);

}  // namespace rolecall

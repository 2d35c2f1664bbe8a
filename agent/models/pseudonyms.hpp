// Personal details to placeholders such as [NAME_1], and back. Each spelling has its own, so a quote is restored to
// the very bytes of the CV.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "agent/models/personal_details.hpp"

namespace rolecall::claude {

class Pseudonyms {
public:
    explicit Pseudonyms(PersonalDetails details);

    /// Lines stay lines, so their numbers hold. A row "12| text" is taken for that line of the CV, or its start.
    std::string mask(std::string_view text);
    std::string unmask(std::string_view text) const;

private:
    const std::string& placeholder_for(DetailKind kind, std::string_view text);

    PersonalDetails found_;
    std::map<DetailKind, int> counts_;
    std::map<std::string, std::string, std::less<>> placeholders_;
    std::map<std::string, std::string, std::less<>> originals_;
};

}  // namespace rolecall::claude

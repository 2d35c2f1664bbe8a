// Where two lines meet: whether a space, a hyphen or nothing stands between them once they are one.
#pragma once

#include <string_view>

#include "documents/layout/setting.hpp"

namespace rolecall::layout {

/// An email or web address that was too long for its column, and so broke without a space.
bool is_broken_address(std::string_view above, std::string_view below);

/// Such an address that broke before its "@": "ada.king" over "sley@example.com". A web address or a user name may
/// stand over a whole one.
bool is_broken_mailbox(std::string_view above, std::string_view below);

/// "01/03/202" over "1", in a cell that is too narrow for it.
bool is_broken_date(const std::string& above, const std::string& below);

void join(Fragment& above, const Fragment& below, const Setting& setting);

}  // namespace rolecall::layout

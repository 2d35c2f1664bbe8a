// Products that are named by an ordinary word. The index has one term for ".NET" and "net", and for "Teams" and
// "team", so only the text as written tells them apart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rolecall::search {

bool is_dot_net(std::string_view name);

/// ".NET", "Teams", "Excel".
bool is_product(std::string_view name);

/// Of those, the ones whose term has lost a dot or a plural's ending.
bool is_respelled_product(std::string_view name);

/// As `is_respelled_product`, as the text writes them: ".NET" of "ASP.NET". A plural needs its capital.
std::vector<std::string> respelled_products_in(std::string_view text);

/// With its dot or its ending, in any case. That is enough in a title or a skill's name.
bool spells_product(std::string_view text, const std::string& product);

/// In prose: "calls in Teams", but not "led teams".
bool mentions_product(std::string_view text, const std::string& product);

}  // namespace rolecall::search

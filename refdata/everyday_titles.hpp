// What CVs call the commoner occupations, from refdata/occupations. Classifications seldom use those words.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/embedded.hpp"
#include "refdata/catalogue.hpp"

namespace rolecall {

EmbeddedFiles occupation_files();

namespace refdata {

struct EverydayTitles {
    std::string_view occupation;
    std::vector<std::string_view> same;  ///< They mean this occupation.
    std::vector<std::string_view> near;  ///< It is only the nearest to them.
};

const std::vector<EverydayTitles>& everyday_titles();

/// The entry that has this name or, failing that, the only one that has it as an alias.
std::optional<RowId> occupation_named(Catalogue& catalogue, std::string_view occupation);

/// The entry that the title means, if it is among those that mean one.
std::optional<RowId> occupation_meant(Catalogue& catalogue, std::string_view title);

}  // namespace refdata
}  // namespace rolecall

// What a CV truly says, for scoring: from a label file, or from a record that a person has reviewed.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

struct Label {
    std::string name;  ///< The CV's file name, or its record's id.
    Record truth{};
    std::vector<Role> optional_roles{};  ///< Open to argument: neither required nor counted as invented.
    std::vector<std::string> tags{};
};

/// Each NAME.ext.json of the folder, in order of name. Throws an Error that names a file which is no label.
std::vector<Label> read_labels(const std::filesystem::path& folder);

/// Roles that came from a profile are not the reader's to find.
Label label_from_review(Record reviewed);

}  // namespace rolecall

// What a CV truly says, for scoring: from a label file, or from a record that a person has reviewed.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

struct Label {
    std::string name;  ///< The CV's file name, or its record's id.
    Record truth{};
    std::vector<Role> optional_roles{};  ///< Open to argument: neither required nor counted as invented.
    std::set<std::string> tags{};
    std::vector<Text Person::*> contact_fields{};  ///< Those that the label speaks of, if only to say there is none.
    bool must_review = false;                      ///< Accepting this CV is wrong, whatever was read.
};

/// Each NAME.ext.json of the folder, in order of name. Throws an Error that names a file which is no label.
std::vector<Label> read_labels(const std::filesystem::path& folder);

/// Roles that came from a profile are not the reader's to find.
Label label_from_review(Record reviewed);

}  // namespace rolecall

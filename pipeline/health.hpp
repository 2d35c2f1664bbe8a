// What this installation and workspace can do, found out without sending anything or making a workspace.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/enum_names.hpp"

namespace rolecall {

BOOST_DEFINE_ENUM_CLASS(Health, ok, optional, problem)

struct Diagnosis {
    Health health = Health::ok;
    std::string text;
};

std::vector<Diagnosis> diagnose(const std::filesystem::path& workspace);

}  // namespace rolecall

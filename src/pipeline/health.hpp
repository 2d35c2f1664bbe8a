// What this installation and workspace can do, found out without sending anything or making a workspace.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rolecall {

enum class Health { fine, optional, broken };

struct Diagnosis {
    Health health = Health::fine;
    std::string text;
};

std::vector<Diagnosis> diagnose(const std::filesystem::path& workspace);

}  // namespace rolecall

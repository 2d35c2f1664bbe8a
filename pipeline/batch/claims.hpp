// Who is reading which CV, among the processes that share a workspace, so that none is read and paid for twice.
// A claim is a lock on one byte of a file, which the system lifts when its process dies.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/descriptor.hpp"

namespace rolecall {

class Claims {
public:
    explicit Claims(const std::filesystem::path& file);

    /// False while another Claims holds it.
    bool take(std::string_view record_id) const;
    void release(std::string_view record_id) const;

private:
    Descriptor file_;
};

}  // namespace rolecall

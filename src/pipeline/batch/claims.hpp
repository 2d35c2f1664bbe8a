// Who is reading which CV, among the processes that share a workspace, so that none is read and paid for twice.
// A claim is a lock on one byte of a file, which the system lifts when its process dies.
#pragma once

#include <filesystem>
#include <string_view>

namespace rolecall {

class Claims {
public:
    explicit Claims(const std::filesystem::path& file);
    Claims(const Claims&) = delete;
    Claims& operator=(const Claims&) = delete;
    ~Claims();

    /// False while another Claims holds it.
    bool take(std::string_view record_id) const;
    void release(std::string_view record_id) const;

private:
    int descriptor_;
};

}  // namespace rolecall

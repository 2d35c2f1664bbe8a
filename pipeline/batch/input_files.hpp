// The slow work on an input's bytes. These calls block, and may run on several threads at once.
// Each reads the file afresh, so that a CV which waits its turn holds no bytes.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "documents/parse.hpp"
#include "pipeline/batch/crashes.hpp"
#include "pipeline/batch/inputs.hpp"
#include "store/workspace.hpp"

namespace rolecall {

struct Identity {
    std::string id;  ///< A hash of the bytes; of the place, where there are none to be had.
    std::optional<ParseFailure> failure{};
    bool may_be_scan = false;
};

/// The id of an input that has no bytes to hash.
std::string id_of_place(const Place& place);

class InputFiles {
public:
    explicit InputFiles(const Workspace& workspace) : crashes_(workspace.root() / "crashes") {}

    const Crashes& crashes() const { return crashes_; }

    /// A file on which the program has crashed comes with that failure.
    Identity identify(const Input& input);

    ParseResult parse(const Place& place, const std::string& id, const ParseOptions& options);

    std::optional<std::string> page_image(const Place& place, const std::string& id, int page, int pixels,
                                          const ParseOptions& options);

private:
    Content read(const Place& place);
    Content read_again(const Place& place, const std::string& id);

    Crashes crashes_;
    std::mutex mutex_;
    PlaceReader reader_;
};

}  // namespace rolecall

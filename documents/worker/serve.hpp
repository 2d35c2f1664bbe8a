// The `main` that the workers share.
#pragma once

#include <functional>
#include <span>

#include "documents/document.hpp"
#include "documents/request.hpp"

namespace rolecall::worker {

/// Fills in the document, its route first so that a refusal can name it.
using Parse = std::function<void(std::string_view bytes, const Request& request, Document& document)>;
using Render = std::function<std::string(std::string_view bytes, const Request& request)>;

struct Parser {
    Parse parse{};
    Render render{};
    /// Sets up what later files inherit. It waits for a second file, as a lone one may need little of it.
    std::function<void()> warm_up = [] {};
    /// In place of `parse`, for the worker that opens containers.
    std::function<std::string(std::string_view bytes)> unpack{};
};

/// Answers each request in a confined process of its own.
int serve(std::span<char*> arguments, const Parser& parser);

}  // namespace rolecall::worker

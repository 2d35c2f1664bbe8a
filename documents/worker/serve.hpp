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
    /// In place of `parse`, for a worker whose answer is not a document.
    std::function<std::string(std::string_view bytes)> convert{};
    /// Runs the loop over the jobs, for a library that must be called from within its own.
    std::function<void(const std::function<void()>& take_jobs)> host = [](const auto& take_jobs) { take_jobs(); };
};

/// Answers each request in a confined process of its own.
int serve(std::span<char*> arguments, const Parser& parser);

}  // namespace rolecall::worker

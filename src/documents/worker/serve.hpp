// The `main` that the three workers share.
#pragma once

#include <functional>
#include <span>

#include "documents/document.hpp"
#include "documents/request.hpp"

namespace rolecall::worker {

/// Thrown by the PDF worker to pass the file on.
struct NeedsOcr {};

/// Fills in the document, its route first so that a refusal can name it.
using Parse = std::function<void(std::string_view bytes, const Request& request, Document& document)>;
using Render = std::function<std::string(std::string_view bytes, const Request& request)>;

/// Answers each request in a confined process of its own, which inherits whatever was set up before this call.
int serve(std::span<char*> arguments, const Parse& parse, const Render& render = {});

}  // namespace rolecall::worker

#pragma once

#include <stdexcept>

namespace rolecall {

/// Bad usage or set-up (exit 2). The message names the thing, the cause and the next step.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The whole run must stop (exit 3): budget, key, spend limit, interrupt. No CV is to blame, and the run can resume.
class RunStopped : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace rolecall

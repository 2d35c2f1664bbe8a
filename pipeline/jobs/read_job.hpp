// A model's reading of a job description, through the loop that reads CVs. No CV is sent.
#pragma once

#include "pipeline/batch/event_loop.hpp"
#include "pipeline/services.hpp"
#include "search/requirements.hpp"

namespace rolecall {

/// `services` must have a model, and `loop` must outlive it.
/// Throws Error where it gives no list that passes the checks, and RunStopped.
search::Requirements read_job_with_model(const Document& job, Services& services, EventLoop& loop);

}  // namespace rolecall

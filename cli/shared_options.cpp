#include "cli/shared_options.hpp"

#include "pipeline/config.hpp"

namespace rolecall::cli {
namespace {

/// Each job is a thread and a worker process, and a slip must not use up the machine's.
constexpr int most_jobs = 256;

}  // namespace

std::vector<Option> with_service_options(std::vector<Option> own) {
    own.insert(
        own.end(),
        {
            {"--model",
             "Send each CV to a model: claude (Haiku, then Sonnet if needed) or a model's id; built-in for none",
             "MODEL"},
            {"--min-confidence", "The confidence that the built-in reader must reach, such as 0.98", "P"},
            {"--prompts", "Use this folder's prompt files in place of the built-in ones", "DIR"},
            {"--enrich", "Look up each CV's LinkedIn address at People Data Labs, which bills each match"},
            {"--enrich-from", "Reconcile with profiles that you already hold, in People Data Labs' JSON", "FILE"},
            {"--concurrency", "How many conversations run at once (default: 32, or 1000 with --batch-api)", "N"},
            {"--budget", "Stop before the run could cost more than this", "USD"},
            {"--redact", "Send placeholders for names, contact and personal details, and no images"},
            {"--batch-api", "Use Message Batches: half the price, and up to a day for each turn"},
        });
    return own;
}

ServiceRequest service_request(const Arguments& arguments) {
    return {.model = arguments.text("--model"),
            .prompts_folder = arguments.text("--prompts"),
            .enrich = arguments.has("--enrich"),
            .enrich_from = arguments.text("--enrich-from"),
            .concurrency = arguments.number("--concurrency", {.most = most_concurrency}),
            .budget = arguments.dollars("--budget"),
            .redact = arguments.has("--redact"),
            .batch_api = arguments.has("--batch-api"),
            .min_confidence = arguments.probability("--min-confidence")};
}

std::vector<Option> with_batch_options(std::vector<Option> own) {
    own.push_back({"--jobs", "How many files are parsed at once (default: one for each core)", "N"});
    own.push_back(ocr_language_option);
    return with_service_options(std::move(own));
}

BatchOptions batch_options(const Arguments& arguments) {
    return {.services = service_request(arguments),
            .jobs = arguments.number("--jobs", {.most = most_jobs}),
            .ocr_language = arguments.text("--ocr-language").value_or("")};
}

}  // namespace rolecall::cli

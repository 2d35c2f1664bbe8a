#include "cli/service_options.hpp"

#include <cmath>

namespace rolecall::cli {

std::vector<Option> with_service_options(std::vector<Option> own) {
    own.insert(
        own.end(),
        {
            {"--model",
             "Send each CV to a model: claude (Haiku, then Sonnet if need be) or a model's id; built-in for none",
             "MODEL"},
            {"--prompts", "Use this folder's prompt files in place of the built-in ones", "DIR"},
            {"--enrich", "Look up each CV's LinkedIn address at People Data Labs, which bills each match"},
            {"--enrich-from", "Reconcile with profiles that you already hold, in People Data Labs' JSON", "FILE"},
            {"--concurrency", "How many conversations run at once (32; 1000 with --batch-api)", "N"},
            {"--budget", "Stop before the run could cost more than this", "USD"},
            {"--redact", "Send placeholders for name, contact details, links and birth date, and no images"},
            {"--batch-api", "Use Message Batches: half the price, and up to a day for each turn"},
        });
    return own;
}

ServiceRequest service_request(const Arguments& arguments) {
    const auto budget = arguments.amount("--budget");
    return {.model = arguments.text("--model"),
            .prompts_folder = arguments.text("--prompts"),
            .enrich = arguments.has("--enrich"),
            .enrich_from = arguments.text("--enrich-from"),
            .concurrency = arguments.number("--concurrency"),
            .budget = budget ? std::optional<Nanodollars>(std::llround(*budget * one_dollar)) : std::nullopt,
            .redact = arguments.has("--redact"),
            .batch_api = arguments.has("--batch-api")};
}

}  // namespace rolecall::cli

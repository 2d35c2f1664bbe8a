#include "pipeline/batch/batch.hpp"

#include <fmt/core.h>
#include <sched.h>

#include "base/hash.hpp"
#include "pipeline/batch/fingerprint.hpp"

namespace rolecall {
namespace {

/// Fewer than the machine has, under a scheduler that pins its jobs.
int usable_cores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

/// Another threshold decides otherwise, as another program may.
std::string program_of(const Services& services) {
    const auto least = services.request().min_confidence;
    return least ? fmt::format("{} at {}", program_fingerprint(), *least) : program_fingerprint();
}

/// Leaves out the budget, which a user raises to go on.
std::string command_hash(std::span<const Input> inputs, const Ask& ask) {
    const auto& [model, enrichment, ocr_language, program] = ask.provenance;
    std::string hash = sha256_hex(fmt::format("{}|{}|{}|{}|{}|{}", model, enrichment, ocr_language, program,
                                              ask.prompt_version, ask.redo ? name_of(*ask.redo) : ""));
    for (const auto& input : inputs) {
        hash = sha256_hex(fmt::format("{}{}/{}", hash, input.place.file, input.place.member));
    }
    return hash;
}

}  // namespace

Batch::Batch(const Workspace& folder, std::span<const Input> inputs, const BatchOptions& chosen)
    : workspace(folder),
      options(chosen),
      jobs(options.jobs.value_or(usable_cores())),
      loop(jobs),
      services(options.services, workspace),
      store(workspace),
      names(workspace.reference_file(), services),
      ask{.provenance = {services.model().value_or(""), services.enrichment(), options.ocr_language,
                         program_of(services)},
          .prompt_version = services.context(names).prompts.version,
          .force = options.force,
          .redo = options.redo} {
    check_ocr_language(options.ocr_language);
    if (options.force && options.keeps_records) {
        forced_command = command_hash(inputs, ask);
        ask.forced_since = store.forced_run(*forced_command);
    }
}

ParseOptions Batch::parse_options(const std::optional<StoredRecord>& earlier) const {
    const bool inherits = options.ocr_language.empty() && earlier && !options.force;
    return {workspace.scratch(), inherits ? earlier->provenance.ocr_language : options.ocr_language, stop.get_token()};
}

PartialDate Batch::as_of(const Input& input, const std::optional<StoredRecord>& earlier) const {
    const auto known = earlier ? earlier->record.experience.as_of : parse_iso_date(began.substr(0, 10)).value();
    const auto received = first_received(merged(earlier ? earlier->receipts : Receipts(), input.receipts));
    return options.as_of.value_or(first_received(input.receipts) ? *received : known);
}

std::optional<StoredRecord> Batch::earlier(const std::string& id) {
    return options.keeps_records ? store.load(id) : std::nullopt;
}

std::optional<ParseResult> Batch::known_text(const std::string& id, const ParseOptions& parsing) {
    auto text = options.force ? std::nullopt : store.text(id);
    if (text && is_reusable(*text, parser_fingerprint(), parsing.ocr_language)) {
        return std::move(text->parsed);
    }
    return std::nullopt;
}

}  // namespace rolecall

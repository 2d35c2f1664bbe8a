#include "pipeline/batch/resume.hpp"

#include <algorithm>

#include "agent/scripted_reader.hpp"
#include "pipeline/read_cv.hpp"

namespace rolecall {
namespace {

/// A model on a server of one's own may cost nothing, yet its reading is not to be thrown away.
bool is_by_model(const StoredRecord& stored) {
    const Run& run = stored.record.run;
    return !stored.provenance.model.empty() && (run.reader != built_in_reader || run.cost != 0);
}

bool is_paid(const StoredRecord& stored) {
    return is_by_model(stored) || stored.record.run.cost != 0;
}

bool used_ocr(const Record& record) {
    const std::string route = record.source.route.value_or("");
    return record.status == Status::failed || route.ends_with("ocr") || route == "pdf-mixed";
}

bool is_outdated(const StoredRecord& earlier, const Ask& ask) {
    const Provenance& then = earlier.provenance;
    const Provenance& now = ask.provenance;
    const bool was_not_sent = !is_by_model(earlier) && earlier.record.status != Status::failed;
    const bool other_model = !now.model.empty() && (now.model != then.model || was_not_sent);
    const bool other_profiles = !now.enrichment.empty() && now.enrichment != then.enrichment;
    const bool other_language =
        !now.ocr_language.empty() && now.ocr_language != then.ocr_language && used_ocr(earlier.record);
    const bool other_prompts =
        !now.model.empty() && is_by_model(earlier) && ask.prompt_version != earlier.record.run.prompt_version;
    return other_model || other_profiles || other_language || other_prompts || now.program != then.program;
}

/// Whether reading it again would drop the model or the enrichment, and add no model.
bool would_lose(const StoredRecord& earlier, const Provenance& now) {
    const bool is_enriched = !earlier.provenance.enrichment.empty() && earlier.record.status != Status::failed;
    return now.model.empty() && (is_by_model(earlier) || (is_enriched && now.enrichment.empty()));
}

/// A profile is cached, so adding a model to an enriched reading bills nothing twice.
bool would_bill_again(const StoredRecord& earlier, const Provenance& now) {
    return is_by_model(earlier) || (is_paid(earlier) && now.model.empty());
}

}  // namespace

Step next_step(const std::optional<StoredRecord>& earlier, const Ask& ask, PartialDate as_of) {
    if (!earlier) {
        return ask.redo && (!ask.provenance.model.empty() || !ask.provenance.enrichment.empty()) ? Step::triage
                                                                                                 : Step::read;
    }
    const Record& record = earlier->record;
    if (is_reviewed(*earlier) || (ask.redo && record.status != *ask.redo)) {
        return Step::keep;
    }
    if (ask.force && (!ask.forced_since || earlier->read_at < *ask.forced_since)) {
        return Step::read;
    }
    const bool outdated = is_outdated(*earlier, ask);
    const Step kept = outdated ? Step::keep_stale : Step::keep;
    if (would_lose(*earlier, ask.provenance)) {
        return kept;
    }
    if (would_bill_again(*earlier, ask.provenance)) {
        // The service may have billed some turns before it gave up, and may do so every time.
        const bool is_unanswered = std::ranges::count(record.flags, FlagCode::request_rejected, &Flag::code) > 0;
        const bool resends = is_unanswered && (ask.redo || record.run.cost == 0);
        return resends || (record.status == Status::failed && is_worth_retrying(record)) ? Step::read : kept;
    }
    return outdated || ask.redo || is_worth_retrying(record) || as_of != record.experience.as_of ? Step::read
                                                                                                 : Step::keep;
}

bool replaces(const StoredRecord& earlier, const Record& later, const Ask& ask) {
    if (!ask.force && would_lose(earlier, ask.provenance)) {
        return false;  // Another process paid for it meanwhile.
    }
    if (later.status != Status::failed || earlier.record.status == Status::failed) {
        return true;
    }
    // A timeout says nothing about the CV, so even --force lets none destroy a reading.
    return !is_worth_retrying(later) && (ask.force || !is_paid(earlier));
}

bool is_reusable(const StoredText& text, std::string_view parser, std::string_view ocr_language) {
    const auto* document = std::get_if<Document>(&text.parsed);
    // A file without pages does not say whether it had pictures.
    const auto is_without_ocr = [&] {
        return !document->pages.empty() && std::ranges::none_of(document->pages, &Page::ocr);
    };
    return document != nullptr && text.parser == parser && (text.ocr_language == ocr_language || is_without_ocr());
}

bool failed_alike(const Record& a, const Record& b) {
    return a.status == Status::failed && b.status == Status::failed &&
           std::ranges::equal(a.flags, b.flags, {}, &Flag::code, &Flag::code);
}

}  // namespace rolecall

#include "pipeline/batch/extract_one.hpp"

#include <algorithm>

#include "pipeline/batch/erasure.hpp"
#include "pipeline/batch/fingerprint.hpp"
#include "pipeline/linking/relink.hpp"
#include "pipeline/run_flags.hpp"
#include "record/checks/plausibility.hpp"
#include "store/edits.hpp"

namespace rolecall {
namespace {

struct Job {
    Batch& batch;
    const Input& input;
    const Identity& identity;
};

/// A record keeps the path that it has for as long as a file is there, however later runs spell or copy it.
std::string path_for(Batch& batch, const Input& input, const std::optional<StoredRecord>& earlier) {
    const auto is_there = [&](const Place& place) {
        std::error_code gone;
        return place.path == earlier->record.source.path && std::filesystem::exists(place.file, gone);
    };
    const bool stays = earlier && (earlier->record.source.path == input.place.path ||
                                   std::ranges::any_of(batch.store.places(earlier->record.id), is_there));
    return stays ? earlier->record.source.path : input.place.path;
}

/// Parses the CV and reads it ahead, both off the loop's one thread.
Task<> prepare(Job job, ParseOptions options, Cv& cv) {
    const OnExit preparing = counted_in(job.batch.preparing);
    if (job.identity.failure) {
        cv.parsed = *job.identity.failure;
        co_return;
    }
    auto known = job.batch.known_text(job.identity.id, options);
    const std::function<void()> work = [&] {
        job.batch.closing.throw_if_stopped();
        cv.parsed = known ? std::move(*known) : job.batch.files.parse(job.input.place, job.identity.id, options);
        read_ahead(cv);
    };
    // Scans go first, so that no core is left with a long one at the end. A model is better kept busy meanwhile.
    const auto urgency = job.identity.may_be_scan && !job.batch.services.model() ? Urgency::urgent : Urgency::usual;
    co_await job.batch.loop.on_worker(work, job.input.is_urgent ? Urgency::immediate : urgency);
    if (known || !std::holds_alternative<Document>(cv.parsed)) {
        co_return;
    }
    // Before any trace is begun, so that erasure can find a person whose run was killed. An evaluation leaves alone
    // the text whose lines a stored record cites.
    if (job.batch.options.keeps_records || !job.batch.store.load(job.identity.id)) {
        StoredText text{
            .parsed = std::move(cv.parsed), .parser = parser_fingerprint(), .ocr_language = options.ocr_language};
        job.batch.store.save_text(job.identity.id, text);
        cv.parsed = std::move(text.parsed);
    }
}

Task<std::optional<std::string>> page_image(Job job, ParseOptions options, int page, int pixels) {
    std::optional<std::string> image;
    const std::function<void()> work = [&] {
        image = job.batch.files.page_image(job.input.place, job.identity.id, page, pixels, options);
    };
    co_await job.batch.loop.on_worker(work, Urgency::urgent);
    co_return image;
}

Task<Extraction> read(Job job, std::optional<StoredRecord> earlier, Step step) {
    Batch& batch = job.batch;
    const ParseOptions parsing = batch.parse_options(earlier);
    Cv cv{job.identity.id, path_for(batch, job.input, earlier), batch.as_of(job.input, earlier)};
    co_await prepare(job, parsing, cv);
    cv.page_image = [&](int page, int pixels) { return page_image(job, parsing, page, pixels); };

    while (!job.input.is_urgent && batch.reading >= batch.services.concurrency()) {
        co_await batch.room.wait();
    }
    batch.closing.throw_if_stopped();
    const OnExit reading = counted_in(batch.reading);
    Extraction extraction{.provenance = batch.ask.provenance};
    extraction.provenance.ocr_language = parsing.ocr_language;
    ReadingContext context = batch.services.context(batch.names);
    if (step == Step::triage) {
        context.router = nullptr;
        context.profiles = nullptr;
        extraction.provenance.model.clear();
    }
    Trace trace(batch.workspace.traces(), cv.id);
    extraction.record = co_await read_cv(cv, context, trace);
    if (step == Step::triage || batch.services.missed_enrichment(cv.id)) {
        extraction.provenance.enrichment.clear();
    }
    co_return extraction;
}

/// What is in the future, or too long a working life, depends on the date. A reviewer's verdict does not.
void move_as_of(Record& record, PartialDate as_of, bool keeps_flags) {
    const auto before = implausibilities(record);
    record.experience.as_of = as_of;
    settle(record);
    if (keeps_flags || record.status == Status::failed) {
        return;
    }
    const auto after = implausibilities(record);
    std::erase_if(record.flags, [&](const Flag& flag) { return has_like(before, flag) && !has_like(after, flag); });
    std::ranges::copy_if(after, std::back_inserter(record.flags), [&](auto& flag) { return !has_like(before, flag); });
    settle(record);
}

/// What needs no new reading: the path, the date of the experience, and the links.
std::optional<StoredRecord> refreshed(Batch& batch, const Input& input, std::optional<StoredRecord> stored) {
    if (!stored) {
        return stored;
    }
    const auto path = path_for(batch, input, stored);
    const auto as_of = batch.as_of(input, stored);
    if (path != stored->record.source.path || as_of != stored->record.experience.as_of) {
        batch.store.revise(stored->record.id, ChangeKind::updated, [&](Record& record) {
            record.source.path = path;
            move_as_of(record, as_of, is_reviewed(*stored));
        });
        stored = batch.store.load(stored->record.id);
    }
    return with_current_links(batch.store, batch.names.reference(), std::move(stored));
}

Record erased_record(const Batch& batch, const Input& input, const std::string& id) {
    return {.id = id,
            .flags = {{.code = FlagCode::erased,
                       .severity = Severity::failure,
                       .message = "This file was erased with `forget`, and was not read. --readmit reads it again."}},
            .experience = {.as_of = batch.as_of(input, std::nullopt)}};
}

BatchResult result_of(const Batch& batch, const Input& input, const std::string& id, std::optional<StoredRecord> stored,
                      RecordOrigin origin) {
    BatchResult result{&input, stored ? std::move(stored->record) : erased_record(batch, input, id),
                       stored ? origin : RecordOrigin::erased, stored && stored->decision == Decision::reject};
    result.record.source.path = input.place.path;
    if (const auto ids = external_ids_of(input.receipts); !stored) {
        set_external_ids(result.record.source, ids);
    } else if (!ids.empty()) {
        result.record.source.external_id = ids.front();
    }
    return result;
}

/// At this place, and under these ids. Several people may send the same useless bytes, and each must be told.
bool was_met_before(Store& store, const Input& input, const std::string& id) {
    const Receipts known = store.receipts(id);
    const auto is_this = [&](const Place& place) {
        return place.path == input.place.path || (place.file == input.place.file && place.member == input.place.member);
    };
    return std::ranges::any_of(store.places(id), is_this) &&
           external_ids_of(merged(known, input.receipts)).size() == external_ids_of(known).size();
}

RecordOrigin origin_of_kept(const StoredRecord& stored, Step step) {
    if (is_reviewed(stored)) {
        return RecordOrigin::reviewed;
    }
    return step == Step::keep_stale ? RecordOrigin::stale : RecordOrigin::stored;
}

/// A reading that the store cannot hold becomes a failure, or it would stop every run at this file.
std::optional<StoredRecord> save(Store& store, Extraction& extraction) {
    try {
        return store.save(extraction);
    } catch (const UnsoundRecord&) {
        const Record unsound = extraction.record;
        extraction.record = {.id = unsound.id,
                             .source = unsound.source,
                             .flags = {{.code = FlagCode::internal_error,
                                        .severity = Severity::failure,
                                        .message = "rolecall had an internal error: the record cannot be stored."}},
                             .experience = {.as_of = unsound.experience.as_of},
                             .run = unsound.run};
        return store.save(extraction);
    }
}

std::optional<StoredRecord> keep(Batch& batch, Extraction& extraction) {
    const Record& record = extraction.record;
    // One that was erased meanwhile goes on to the store, which refuses it.
    if (!batch.options.keeps_records && !batch.store.is_erased(record.id)) {
        return StoredRecord{record};
    }
    extraction.replaces = [&](const StoredRecord& earlier) { return replaces(earlier, record, batch.ask); };
    auto stored = save(batch.store, extraction);
    batch.services.done_with(record.id);
    if (!stored) {
        remove_files_of(batch.workspace, {record.id});  // It was erased while it was being read.
    }
    return stored;
}

std::optional<StoredRecord> admit_copy(Batch& batch, const Input& input, const std::string& id,
                                       const Receipts& further) {
    auto stored = batch.store.admit({id, input.place, batch.began, further}) ? batch.store.load(id) : std::nullopt;
    return further.empty() ? stored : refreshed(batch, {.place = input.place, .receipts = further}, std::move(stored));
}

}  // namespace

Copies::Copies(const Input& first) {
    const auto ids = external_ids_of(first.receipts);
    external_ids_.insert(ids.begin(), ids.end());
}

Task<BatchResult> extract_one(Batch& batch, const Input& input, const Identity& identity) {
    const std::string& id = identity.id;
    if (batch.options.readmit) {
        batch.store.readmit(id);
    }
    const bool is_known = was_met_before(batch.store, input, id);
    if (!batch.store.admit({id, input.place, batch.began, input.receipts})) {
        co_return result_of(batch, input, id, std::nullopt, RecordOrigin::erased);
    }
    const Job job{batch, input, identity};
    const auto before = batch.earlier(id);
    auto stored = before;
    Step step = next_step(stored, batch.ask, batch.as_of(input, stored));
    RecordOrigin origin = stored ? origin_of_kept(*stored, step) : RecordOrigin::read;
    while (step == Step::read || step == Step::triage) {
        auto reading = read(job, stored, step);
        Extraction extraction = co_await std::move(reading);
        stored = keep(batch, extraction);
        const bool stands = stored && stored->record.run.trace_id == extraction.record.run.trace_id;
        const auto kept = extraction.record.status == Status::failed ? RecordOrigin::unreplaced : RecordOrigin::stored;
        origin = stands ? RecordOrigin::read : kept;
        step = stored && step == Step::triage ? next_step(stored, batch.ask, batch.as_of(input, stored)) : Step::keep;
    }
    if (batch.options.keeps_records) {
        stored = refreshed(batch, input, std::move(stored));
    }
    auto result = result_of(batch, input, id, std::move(stored), origin);
    result.is_new_failure = result.origin != RecordOrigin::erased && result.record.status == Status::failed &&
                            !(is_known && before && failed_alike(before->record, result.record));
    co_return result;
}

BatchResult Copies::add(Batch& batch, const Input& input, const std::string& id) {
    // Of two rows with one id the first holds, or each run would change the date back and forth.
    Receipts further;
    std::ranges::copy_if(input.receipts, std::back_inserter(further), [&](const Receipt& receipt) {
        return receipt.external_id ? external_ids_.insert(*receipt.external_id).second : receipt.is_from_mail;
    });
    if (crowd_ && batch.store.admit({id, input.place, batch.began})) {
        return join_crowd(batch, input, further);
    }
    const bool is_known = was_met_before(batch.store, input, id);
    auto stored = admit_copy(batch, input, id, further);
    if (++count_ == most_stored_singly && stored) {
        const auto& ids = stored->record.source.external_ids;
        crowd_ = std::make_unique<Crowd>(Crowd{&input, {stored->record}, {ids.begin(), ids.end()}});
        crowd_->stored.decision = stored->decision;
        set_external_ids(crowd_->stored.record.source, {});
        for (const auto& place : batch.store.places(id)) {
            crowd_->known_places.emplace(place.file, place.member);
        }
    }
    const bool has_failed = stored && stored->record.status == Status::failed;
    auto result = result_of(batch, input, id, std::move(stored), RecordOrigin::copy);
    result.is_new_failure = has_failed && !is_known;
    return result;
}

BatchResult Copies::join_crowd(const Batch& batch, const Input& input, const Receipts& further) {
    crowd_->unstored.insert(crowd_->unstored.end(), further.begin(), further.end());
    const auto ids = external_ids_of(input.receipts);
    const bool is_known = crowd_->known_places.contains({input.place.file, input.place.member}) &&
                          std::ranges::all_of(ids, [&](const auto& id) { return crowd_->known_ids.contains(id); });
    auto result = result_of(batch, input, crowd_->stored.record.id, crowd_->stored, RecordOrigin::copy);
    set_external_ids(result.record.source, ids);
    result.is_new_failure = result.record.status == Status::failed && !is_known;
    return result;
}

void Copies::store_the_rest(Batch& batch) {
    if (crowd_) {
        admit_copy(batch, *crowd_->member, crowd_->stored.record.id, crowd_->unstored);
    }
}

}  // namespace rolecall

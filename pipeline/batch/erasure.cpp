#include "pipeline/batch/erasure.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "documents/plain_text.hpp"
#include "refdata/reference.hpp"
#include "store/database.hpp"
#include "store/same_person.hpp"
#include "traces/trace.hpp"

namespace rolecall {
namespace {

void add(Ids& ids, const std::vector<std::string>& more) {
    ids.insert(more.begin(), more.end());
}

/// Whether a name or an address in the record is surely its applicant's own.
bool tells_whose(const Record& record) {
    return record.person.email || record.status == Status::accepted;
}

Record record_or_blank(Store& store, const std::string& id) {
    const auto stored = store.load(id);
    return stored ? stored->record : Record();
}

/// People change their address, and a part of their name.
bool is_strangers(const Record& other, const Record& own) {
    const auto names = words_of(own.person.name.value_or(""));
    const auto others = words_of(other.person.name.value_or(""));
    const auto is_same = [](const auto& a, const auto& b) { return a.folded == b.folded; };
    return tells_whose(other) && !names.empty() && !others.empty() &&
           std::ranges::find_first_of(names, others, is_same) == names.end();
}

/// An id may be mistyped, and a file with several may be the wrong attachment, or an error page that strangers sent.
/// So other ids take the same name, and a file without a name must have no id of another's.
bool is_same_person(Store& store, const std::string& own_id, const std::string& other_id) {
    const auto own_ids = external_ids_of(store.receipts(own_id));
    const auto other_ids = external_ids_of(store.receipts(other_id));
    const Record own = record_or_blank(store, own_id);
    if (const Record other = record_or_blank(store, other_id); other.person.name) {
        return own_ids == other_ids ? !is_strangers(other, own)
                                    : folded_words(*other.person.name) == folded_words(own.person.name.value_or(""));
    }
    return std::ranges::all_of(other_ids, [&](const auto& id) { return std::ranges::count(own_ids, id) > 0; }) &&
           std::ranges::none_of(store.same_candidate(other_id),
                                [&](const auto& id) { return is_strangers(record_or_blank(store, id), own); });
}

void add_same_candidates(Store& store, Subject& subject) {
    for (std::vector unvisited(subject.own.begin(), subject.own.end()); !unvisited.empty();) {
        const std::string id = unvisited.back();
        unvisited.pop_back();
        for (const auto& other : store.same_candidate(id)) {
            if (subject.own.contains(other)) {
                continue;
            }
            if (is_same_person(store, id, other)) {
                subject.own.insert(other);
                unvisited.push_back(other);
            } else {
                subject.doubtful.insert(other);
            }
        }
    }
}

void add_lookalikes(Store& store, Subject& subject) {
    // Each value once, as an agency's address may be on thousands.
    std::set<std::string> asked;
    for (const auto& id : subject.own) {
        const Person person = record_or_blank(store, id).person;
        for (const auto& [value, find] : {std::pair(person.email, &Store::with_email),
                                          std::pair(name_and_phone(person), &Store::with_name_and_phone),
                                          std::pair(person.name, &Store::failures_named)}) {
            if (value && asked.insert(*value).second) {
                add(subject.doubtful, (store.*find)(*value));
            }
        }
    }
}

/// A certificate or a letter that came with a CV is likely the same person's, though nothing in its record says so.
void add_nameless_attachments(Store& store, Subject& subject) {
    static const RE2 in_message(R"((?is)(.*(?:\.eml|\.msg|/\d{6}|(?:cur|new)/\d{9}[^/]*))/.*)");
    std::set<std::string> messages;
    for (const auto& id : subject.own) {
        for (const auto& place : store.places(id)) {
            const bool is_loose =
                place.member.empty() && place.file.ends_with(place.path.substr(place.path.rfind('/') + 1));
            if (std::string message; !is_loose && RE2::FullMatch(place.path, in_message, &message)) {
                messages.insert(message);
            }
        }
    }
    for (const auto& message : messages) {
        for (const auto& id : store.database().texts(
                 "SELECT id FROM paths JOIN documents ON key = document WHERE path > ?1 || '/' AND path < ?1 || '0'",
                 message)) {
            if (!tells_whose(record_or_blank(store, id))) {
                subject.doubtful.insert(id);
            }
        }
    }
}

Subject completed(Store& store, Subject subject) {
    add_nameless_attachments(store, subject);
    subject.own = with_earlier_failures(store, subject.own);
    std::erase_if(subject.doubtful, [&](const std::string& id) { return subject.own.contains(id); });
    return subject;
}

}  // namespace

bool has_address(std::string_view text, std::string_view email) {
    const RE2 address("(?i)(?:^|[^\\pL\\pN._+-])[._+-]*" + RE2::QuoteMeta(std::string(email)) +
                      "[.-]*(?:$|[^\\pL\\pN.-])");
    return RE2::PartialMatch(std::string(text), address);
}

Ids with_earlier_failures(Store& store, const Ids& ids) {
    Ids all = ids;
    for (std::vector unvisited(ids.begin(), ids.end()); !unvisited.empty();) {
        const auto failures = store.failures_before(unvisited.back());
        unvisited.pop_back();
        std::ranges::copy_if(failures, std::back_inserter(unvisited),
                             [&](const auto& id) { return all.insert(id).second; });
    }
    return all;
}

bool has_email_shape(std::string_view text) {
    return RE2::FullMatch(std::string(trim(text)), R"([^@\s<>:]+@[^@\s<>]+)");
}

Subject find_subject(Store& store, std::string_view email) {
    email = trim(email);
    if (!has_email_shape(email)) {
        throw Error(fmt::format("\"{}\" is not an email address such as maya@example.com.", email));
    }
    Subject subject;
    add(subject.own, store.with_email(email));
    for (const auto& id : store.with_text(email)) {
        const auto text = store.text(id);
        const auto* document = text ? std::get_if<Document>(&text->parsed) : nullptr;
        if (document == nullptr || !has_address(numbered_text(*document), email)) {
            continue;
        }
        (tells_whose(record_or_blank(store, id)) ? subject.doubtful : subject.own).insert(id);
    }
    add_same_candidates(store, subject);
    add_lookalikes(store, subject);
    return completed(store, subject);
}

Subject find_candidate(Store& store, std::string_view external_id) {
    const auto ids = store.with_external_id(trim(external_id));
    Subject subject;
    add(subject.doubtful, ids);
    std::optional<Record> first_named;
    for (const auto& id : ids) {
        const Record record = record_or_blank(store, id);
        if (first_named && is_strangers(record, *first_named)) {
            return {.doubtful = subject.doubtful};
        }
        if (!first_named && record.person.name && tells_whose(record)) {
            first_named = record;
        }
        if (record.person.name || external_ids_of(store.receipts(id)).size() == 1) {
            subject.own.insert(id);
        }
    }
    add_same_candidates(store, subject);
    add_lookalikes(store, subject);
    return completed(store, subject);
}

Subject find_named(Store& store, const std::vector<std::string>& names) {
    Subject subject;
    for (const auto& name : names) {
        // An id such as 00417 may also be the start of a stranger's record id.
        if (const auto candidates = store.with_external_id(name);
            !candidates.empty() && candidates != store.find(name)) {
            throw Error(fmt::format("\"{0}\" is an external id. Give it as --external-id {0}.", name));
        }
        if (store.find(name).empty() && store.is_erased(name)) {
            continue;
        }
        const auto id = store.find_one(name).record.id;
        subject.own.insert(id);
        add(subject.doubtful, store.likely_same_person(id));
        add(subject.doubtful, store.same_candidate(id));
    }
    return completed(store, subject);
}

std::vector<std::filesystem::path> traces_of(const Workspace& workspace, const Ids& ids) {
    std::vector<std::filesystem::path> paths;
    for (const auto& trace : trace_files(workspace.traces())) {
        if (ids.contains(trace.record_id)) {
            paths.push_back(trace.path);
        }
    }
    return paths;
}

void remove_traces_of(const Workspace& workspace, const Ids& ids) {
    for (const auto& path : traces_of(workspace, ids)) {
        std::filesystem::remove(path);
    }
}

void remove_files_of(const Workspace& workspace, const Ids& ids) {
    for (const auto& id : ids) {
        std::filesystem::remove_all(workspace.artefacts(id));
    }
    sweep_scratch(workspace.scratch());
    remove_traces_of(workspace, ids);
}

void erase(const Workspace& workspace, Store& store, const Ids& ids) {
    std::vector<std::string> people;
    for (const auto& id : ids) {
        std::ranges::move(
            store.database().texts("SELECT name FROM people JOIN documents ON key = document WHERE id = ?", id),
            std::back_inserter(people));
    }
    Reference(workspace.reference_file()).forget(people);
    store.erase({ids.begin(), ids.end()});
    if (const auto pending = store.unscrubbed(); !pending.empty()) {
        remove_files_of(workspace, {pending.begin(), pending.end()});
        store.scrub(pending);
    }
}

}  // namespace rolecall

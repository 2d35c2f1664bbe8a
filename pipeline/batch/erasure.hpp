// Forgetting people: what the workspace holds of them, and its removal down to the bytes.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"

namespace rolecall {

using Ids = std::set<std::string>;

/// Ids of files, which need have no record: a run may have stopped before it.
struct Subject {
    Ids own{};
    /// For a person to judge: other people's CVs that give the address (as a referee's, say), and files that could
    /// not be read but are named after this person.
    Ids doubtful{};
};

/// A person's own files are those whose record has the address, those that gave no address but hold it in their text
/// and were not accepted, and those that share an external id with any of these and are not plainly shared with others.
Subject find_subject(Store& store, std::string_view email);

/// The files that came under the team's own id. Where they name different people, all are doubtful; and so are a
/// nameless file that others sent too, and the person's files under no id or another.
Subject find_candidate(Store& store, std::string_view external_id);

/// Looser than what a reader takes for one, as any address may be asked about.
bool has_email_shape(std::string_view text);

/// The records that were named by id or path. The same person's other CVs are doubtful.
/// Throws Error for a name that fits no record, or several; one that is erased already is passed over.
Subject find_named(Store& store, const std::vector<std::string>& names);

/// Adds what the same files gave while they were half copied or could not be opened.
Ids with_earlier_failures(Store& store, const Ids& ids);

/// Whether the text has this address, and not merely a longer one around it. Case does not matter.
bool has_address(std::string_view text, std::string_view email);

std::vector<std::filesystem::path> traces_of(const Workspace& workspace, const Ids& ids);
void remove_traces_of(const Workspace& workspace, const Ids& ids);

/// The traces, and all else that is kept beside the database.
void remove_files_of(const Workspace& workspace, const Ids& ids);

/// Also finishes any erasure that was cut short.
void erase(const Workspace& workspace, Store& store, const Ids& ids);

}  // namespace rolecall

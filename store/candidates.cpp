// Which of a candidate's CVs stands for them.
#include <algorithm>
#include <set>

#include "store/record_rows.hpp"
#include "store/succession.hpp"

namespace rolecall::rows {
namespace {

/// An id that was put on thousands of files by mistake must not make each of them load all the others.
constexpr std::size_t most_compared = 8;

/// The CVs that this one would newly displace, newest first, back to one that a person accepted.
/// Those that await review count too, as they would leave the queue unseen.
std::vector<std::string> displaced_by(Database& database, const Record& record, const Receipt& receipt) {
    std::vector<std::string> ids;
    const auto arrival = arrival_of(receipt, record.source.path);
    for (auto cv = database.query(R"(
             SELECT id, (arrival, ?2) > (?3, id), status = 'accepted', decision IS NOT NULL, superseded_by IS ?2
             FROM candidate_cvs WHERE external_id = ?1 AND id != ?2 AND (status = 'accepted' OR decision IS NULL)
             ORDER BY arrival DESC, id)",
                                  receipt.external_id, record.id, arrival);
         ids.size() < most_compared && cv.next();) {
        const bool is_newer = cv.integer(1) != 0;
        const bool is_accepted = cv.integer(2) != 0;
        const bool is_decided = cv.integer(3) != 0;
        const bool is_displaced_already = cv.integer(4) != 0;
        if (!is_newer && !is_displaced_already) {
            ids.push_back(cv.text(0));
        }
        if (is_decided || (is_newer && is_accepted)) {
            break;
        }
    }
    return ids;
}

struct CandidateCv {
    std::int64_t key = 0;
    std::string id{};
    bool is_accepted = false;
    Text superseded_by{};
};

/// Newest first.
std::vector<CandidateCv> cvs_of(Database& database, const std::string& external_id) {
    std::vector<CandidateCv> cvs;
    for (auto cv = database.query(R"(
             SELECT document, id, status = 'accepted', superseded_by FROM candidate_cvs WHERE external_id = ?
             ORDER BY arrival DESC, id)",
                                  external_id);
         cv.next();) {
        cvs.push_back({cv.integer(0), cv.text(1), cv.integer(2) != 0, cv.optional_text(3)});
    }
    return cvs;
}

/// For a CV that was stored before an older one came, or was corrected. Its other ids are to be settled again.
void question(Database& database, CandidateCv& cv, std::set<std::string>& unsettled) {
    Record record = load(database, cv.id).value().record;
    if (add_succession_flags(database, cv.key, record)) {
        write_head(database, cv.key, record);
        write_parts(database, cv.key, record);
        log_change(database, cv.key, ChangeKind::updated);
        cv.is_accepted = record.status == Status::accepted;
        unsettled.insert(record.source.external_ids.begin(), record.source.external_ids.end());
    }
}

void supersede_for(Database& database, const std::string& external_id, std::int64_t key, const Text& successor) {
    database.run("UPDATE receipts SET superseded_by = ? WHERE document = ? AND external_id = ?", successor, key,
                 external_id);
    const bool stands = !derive_successor(database, key);
    const bool stood = database.integer("SELECT standing != 'superseded' FROM records WHERE document = ?", key) != 0;
    const auto kind_if_standing = stood ? ChangeKind::updated : ChangeKind::reinstated;
    log_change(database, key, stands ? kind_if_standing : ChangeKind::superseded);
}

}  // namespace

bool add_succession_flags(Database& database, std::int64_t key, Record& record) {
    if (record.status == Status::failed ||
        database.integer("SELECT decision IS NOT NULL FROM records WHERE document = ?", key) != 0) {
        return false;
    }
    const auto count = record.flags.size();
    for (const auto& receipt : receipts_of(database, key)) {
        for (const auto& id : displaced_by(database, record, receipt)) {
            for (const auto& flag :
                 succession_flags(record, load(database, id).value().record, reviews(database, id))) {
                const auto says_as_much = [&](const Flag& old) {
                    return old.code == flag.code && old.rule == flag.rule && old.severity >= flag.severity;
                };
                if (std::ranges::none_of(record.flags, says_as_much)) {
                    record.flags.push_back(flag);
                }
            }
        }
    }
    if (record.flags.size() == count) {
        return false;
    }
    settle(record);
    return true;
}

bool derive_successor(Database& database, std::int64_t key) {
    database.run(R"(
        UPDATE records SET superseded_by = (
            SELECT superseded_by FROM receipts WHERE document = ?1 ORDER BY superseded_by IS NOT NULL, position LIMIT 1)
        WHERE document = ?1)",
                 key);
    return database.integer("SELECT superseded_by IS NOT NULL FROM records WHERE document = ?", key) != 0;
}

void settle_candidates(Database& database, std::set<std::string> external_ids) {
    // A record only gains flags here, so this ends.
    while (!external_ids.empty()) {
        const std::string external_id = external_ids.extract(external_ids.begin()).value();
        auto cvs = cvs_of(database, external_id);
        Text newest;
        for (std::size_t place = 0; place < cvs.size(); ++place) {
            CandidateCv& cv = cvs[place];
            if (!newest && place + 1 < cvs.size() && (cv.is_accepted || place < most_compared)) {
                question(database, cv, external_ids);
            }
            if (cv.superseded_by != newest) {
                supersede_for(database, external_id, cv.key, newest);
            }
            if (!newest && cv.is_accepted) {
                newest = cv.id;
            }
        }
    }
}

}  // namespace rolecall::rows

// A review from end to end, the same from the browser and the terminal: corrections, decision, log and aliases.
#pragma once

#include "pipeline/review/suggestions.hpp"
#include "refdata/reference.hpp"
#include "store/store.hpp"

namespace rolecall {

/// An implausible correction would be taken if it were confirmed.
BOOST_DEFINE_ENUM_CLASS(CorrectionFault, invalid, implausible)

/// Nothing was stored.
class CorrectionRefused : public Error {
public:
    CorrectionRefused(std::vector<Problem> found, CorrectionFault kind)
        : Error(found.front().message), problems(std::move(found)), fault(kind) {}

    std::vector<Problem> problems;
    CorrectionFault fault;
};

/// As the logs name them: the system's user, where none is typed.
std::string reviewer_name(std::string_view typed);

/// An empty `reviewer` is the system's user. Throws StaleRevision, CorrectionRefused or NothingToAccept.
void submit_review(Store& store, Reference& reference, Review review, const Correction& correction = {});

/// `undo` takes back the latest correction, decision or reopening; `reopen` sends a record back to review as it is.
BOOST_DEFINE_ENUM_CLASS(Reversal, undo, reopen)

/// All are stored, or none. Throws StaleRevision or NothingToUndo.
void submit_reversals(Store& store, Reference& reference, Reversal reversal, std::vector<Review> reviews);

/// With the suggestions that its trace holds, if that is still kept.
std::vector<OpenFlag> flags_of(const Record& record, Store& store, const Workspace& workspace);

/// Decisions without corrections: all are stored, or none.
void submit_reviews(Store& store, Reference& reference, const std::vector<Review>& reviews);

}  // namespace rolecall

// Which of a CV's dates are those of a role.
#pragma once

#include "reader/entries/history.hpp"

namespace rolecall::builtin {

void score_dates(History& history, Scorer& scorer);

/// Its form, the words beside it, and how it lies in time beside the dates above and below.
Features date_features(const History& history, int date);

}  // namespace rolecall::builtin

// The last stage: how likely the whole record is to be right, and where to look if that is too unlikely.
#pragma once

#include "reader/entries/history.hpp"
#include "reader/person_name.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// That the name and the email address are right.
void score_person(const History& history, const NameChoice& choice, Scorer& scorer, CitedPerson& person);

void score_record(const History& history, const NameChoice& name, Scorer& scorer, Submission& submission);

}  // namespace rolecall::builtin

// A job title, parted into the occupation and what is said around it.
#pragma once

#include <string_view>
#include <vector>

#include "refdata/words.hpp"

namespace rolecall::refdata {

/// Folded, with abbreviations written out and without gender markers such as "(m/w/d)" and "/in".
Words title_words(std::string_view text);

/// "senior", "junior", ... (see [match.seniority]), or empty.
std::string_view seniority_of(std::string_view text);

/// Without "senior", "II" and the like. "Head" and "assistant" stay, as they make another job.
Words without_seniority(WordSpan words);

/// Without the one who is served: "assistant" for "assistant to the CEO" and for "CEO's assistant".
Words without_superior(WordSpan words);

/// Without a place or terms of employment ("part-time", "remote") at either end.
Words without_circumstances(WordSpan words);

/// Without words such as "summer" and "member", which say nothing of the work.
Words without_fillers(WordSpan words);

/// "entwickler" for "entwicklerin", and likewise in French and Spanish.
Words in_masculine(WordSpan words);

/// With the last word singular, as lists differ in that. Only the last: an accounts manager is no account manager.
Words in_singular(Words words);

/// A word for the one who does a job: "engineer", "nurse".
bool is_role(const std::string& word);

/// "Manager", "supervisor": a word for one who has others under them.
bool is_leader(const std::string& word);

/// "Deputy", "assistant": a word that may put a job a step lower.
bool is_deputy(const std::string& word);

/// Labels words as "terms", "joiner", "role", "trade", "filler", "phrase", "plural" or "except".
Glossary title_vocabulary();

}  // namespace rolecall::refdata

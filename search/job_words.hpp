// The lists of search/words/job_words.txt, and the forms of a word.
#pragma once

#include <string>
#include <string_view>

#include "base/enum_names.hpp"
#include "search/postings.hpp"

namespace rolecall::search {

BOOST_DEFINE_ENUM_CLASS(JobList, title_label, seeking, required, preferred, aside, boilerplate, experience, number,
                        certificate, speaking, degree, personal, family, gendered, generic, stop)

/// In the file's order.
const Phrases& job_words(JobList list);

bool is_listed(JobList list, std::string_view phrase);

/// Whether a term tells of religion, family, sex, age or the like.
bool is_personal(const std::string& term);

/// "auditing", "audited" and so on for "audit". Most are no words, and are found nowhere.
Phrases inflections_of(const std::string& term);

/// "accounting" for "accountant", "electrical" for "electrician".
Phrases derivations_of(const std::string& term);

/// "waitress" for "waiter", and the reverse. Most are no words.
Phrases other_genders_of(const std::string& term);

/// "programmer" for "developer".
Phrases related_title_words(const std::string& term);

}  // namespace rolecall::search

// Reads the word lists, whose format languages/en.txt explains.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lexicon/glossary.hpp"
#include "lexicon/vocabulary.hpp"

namespace rolecall::lexicon {

struct Lists {
    std::map<std::string, Meaning> phrases;
    std::map<std::string, Meaning> endings;  ///< Of compound words: "-leiter".
    std::map<std::string, Terms> gazetteer;  ///< Names of places, which count only where they mean nothing else.
    std::map<std::pair<MatchList, std::string>, std::string> labels;
};

/// Throws std::runtime_error for a mistake in the file, with its line.
void add_file(Lists& lists, std::string_view text);

/// Adds the names that ICU has for every country in this language to the gazetteer.
void add_countries(Lists& lists, const std::string& language);

/// Adds the names that ICU has for spoken languages, in each of these and in the language itself, to [match.language].
/// A name that is listed already keeps its code.
void add_language_names(Lists& lists, std::vector<std::string> languages);

/// Moves the gazetteer into the phrases, and completes each meaning.
void finish(Lists& lists);

}  // namespace rolecall::lexicon

#include "search/job_text.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "lexicon/language_codes.hpp"
#include "lexicon/wording.hpp"
#include "search/job_words.hpp"
#include "search/products.hpp"
#include "search/requirements.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

/// The list that these words are a heading of. "Compensation analysis" is a duty, so an aside's has no other words.
std::optional<JobList> heading_in(std::string_view text) {
    constexpr std::size_t longest_heading = 4;
    const auto terms = terms_of(text);
    if (terms.empty() || terms.size() > longest_heading || text.starts_with("•") || text.starts_with('-')) {
        return std::nullopt;
    }
    const auto is_heading_word = [](const std::string& term) {
        return is_listed(JobList::stop, term) || is_listed(JobList::aside, term) || term == "key" ||
               holds(term, job_words(JobList::required)) || holds(term, job_words(JobList::preferred));
    };
    const auto phrase = phrase_of(text);
    for (const auto list : {JobList::preferred, JobList::aside, JobList::required}) {
        if (is_listed(list, phrase) ||
            (holds(phrase, job_words(list)) && std::ranges::all_of(terms, is_heading_word))) {
            return list;
        }
    }
    return phrase.starts_with("why ") || phrase.starts_with("about ") ? std::optional(JobList::aside) : std::nullopt;
}

/// A place or a nationality would bring in where a person lives or comes from.
bool is_keyword(std::string_view written, const std::string& term) {
    const bool is_capitalised = written.front() >= 'A' && written.front() <= 'Z';
    return term.size() > 1 && (term.front() < '0' || term.front() > '9') && !is_listed(JobList::stop, term) &&
           !is_personal(term) && language_code(written).empty() &&
           !(is_capitalised && Wording(written).is({WordTerm::town, WordTerm::region, WordTerm::country}));
}

/// "A mother of two children" and "no children", but not "teach children".
bool tells_of_own_family(const Clause& clause) {
    static const RE2 having(R"(\b(?:no|without|have|has|own|a) (?:family|child|children|kid|parent)\b)");
    return RE2::PartialMatch(clause.terms, having) || std::ranges::any_of(terms_of(clause.terms), is_personal);
}

}  // namespace

std::vector<Clause> clauses_of(const Document& job) {
    static const RE2 clause_end(R"(([\pL\pN)+#]{2})[.!?] +(\p{Lu})|;)");
    std::vector<Clause> clauses;
    JobList section = JobList::required;
    for (int number = 0; const auto& line : job.lines) {
        ++number;
        std::string text = line.text;
        JobList own = section;
        const auto colon = text.find(':');
        if (const auto heading = heading_in(std::string_view(text).substr(0, colon))) {
            text.erase(0, colon == std::string::npos ? colon : colon + 1);
            own = *heading;
            section = trim(text).empty() ? own : section;
        } else if (section == JobList::aside && (line.heading > 0 || line.bold || text.ends_with(':'))) {
            own = section = JobList::required;
        }
        RE2::GlobalReplace(&text, clause_end, "\\1\n\\2");
        for (const auto part : split(text, '\n')) {
            auto terms = phrase_of(part);
            if (own != JobList::aside && !terms.empty() && !holds(terms, job_words(JobList::boilerplate))) {
                const bool required = own == JobList::required && !holds(terms, job_words(JobList::preferred));
                clauses.push_back({std::string(trim(part)), std::move(terms), number, required});
            }
        }
    }
    return clauses;
}

std::vector<std::string> keywords_of(const std::vector<Clause>& clauses) {
    static const RE2 word_pattern(R"(([\pL\pN][\pL\pM\pN&+#]*))");
    static const RE2 nationality(R"((?:\p{Lu}[\pL.]* (?:or |and )?)+(?i:citizen|nationality|nationals|passport)\pL*)");
    std::vector<std::string> words;
    std::map<std::string, int> counts;
    for (const auto& clause : clauses) {
        std::string text = clause.text;
        RE2::GlobalReplace(&text, nationality, " ");
        const bool is_own_family = tells_of_own_family(clause);
        // These are skills. As keywords they would be "net" and "team".
        Phrases products;
        for (const auto& product : respelled_products_in(text)) {
            products.push_back(phrase_of(product));
        }
        re2::StringPiece rest(text);
        for (std::string word; RE2::FindAndConsume(&rest, word_pattern, &word);) {
            if (const auto term = phrase_of(word); is_keyword(word, term) && std::ranges::count(products, term) == 0 &&
                                                   !(is_own_family && is_listed(JobList::family, term)) &&
                                                   ++counts[term] == 1) {
                std::ranges::transform(word, word.begin(), [](char c) {
                    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
                });
                words.push_back(word);
            }
        }
    }
    std::ranges::stable_sort(words, std::greater(), [&](const std::string& word) { return counts[phrase_of(word)]; });
    words.resize(std::min(words.size(), most_keywords));
    return words;
}

}  // namespace rolecall::search

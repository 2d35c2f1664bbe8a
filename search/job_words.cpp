#include "search/job_words.hpp"

#include <algorithm>
#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "lexicon/glossary.hpp"
#include "lexicon/person_terms.hpp"
#include "store/search_terms.hpp"

namespace rolecall {

EmbeddedFiles job_word_files();

namespace search {
namespace {

using Endings = std::initializer_list<std::string_view>;

/// The term, and its stem with each ending. The longer of two endings must come first.
Phrases with_endings(const std::string& term, Endings endings) {
    constexpr std::size_t shortest_stem = 4;
    const auto* own = std::ranges::find_if(endings, [&](std::string_view ending) {
        return term.ends_with(ending) && term.size() >= ending.size() + shortest_stem;
    });
    Phrases forms{term};
    if (term.size() >= shortest_stem) {
        const auto stem = term.substr(0, term.size() - (own == endings.end() ? 0 : own->size()));
        for (const auto ending : endings) {
            if (auto form = stem + std::string(ending); form != term) {
                forms.push_back(std::move(form));
            }
        }
    }
    return forms;
}

}  // namespace

const Phrases& job_words(JobList list) {
    static const auto lists = [] {
        std::map<JobList, Phrases> read;
        for (const auto line : split(embedded_file(job_word_files(), "job_words.txt"), '\n')) {
            if (!line.empty() && !line.starts_with('#')) {
                const auto colon = line.find(':');
                auto& phrases = read[enum_named<JobList>(line.substr(0, colon)).value()];
                std::ranges::transform(split(line.substr(colon + 1), ','), std::back_inserter(phrases), phrase_of);
            }
        }
        return read;
    }();
    return lists.at(list);
}

bool is_listed(JobList list, std::string_view phrase) {
    return std::ranges::count(job_words(list), phrase) > 0;
}

bool is_personal(const std::string& term) {
    return is_listed(JobList::personal, term) ||
           (meaning_of(term).terms.has({PersonTerm::status, PersonTerm::kin}) && !is_listed(JobList::family, term));
}

Phrases inflections_of(const std::string& term) {
    return with_endings(term, {"ement", "ment", "ing", "ion", "ed", "e", ""});
}

Phrases derivations_of(const std::string& term) {
    Phrases words = with_endings(
        term, {"ement", "ment", "ancy", "ant", "ing", "ion", "ian", "ist", "ive", "ial", "al", "er", "or", "e"});
    words.push_back(term + "ing");
    return words;
}

Phrases other_genders_of(const std::string& term) {
    static const auto groups = [] {
        std::vector<std::vector<std::string_view>> read;
        for (const auto& group : job_words(JobList::gendered)) {
            read.push_back(split(group, ' '));
        }
        return read;
    }();
    Phrases forms;
    for (const auto& endings : groups) {
        const auto own = std::ranges::find_if(endings, [&](std::string_view each) { return term.ends_with(each); });
        if (own == endings.end()) {
            continue;
        }
        for (const auto ending : endings) {
            auto form = term.substr(0, term.size() - own->size()).append(ending);
            if (form != term && !is_personal(form)) {
                forms.push_back(std::move(form));
            }
        }
    }
    return forms;
}

Phrases related_title_words(const std::string& term) {
    Phrases words = lexicon::Glossary(lexicon::MatchList::related_word).alike(term);
    std::ranges::transform(words, words.begin(), phrase_of);
    return words;
}

}  // namespace search
}  // namespace rolecall

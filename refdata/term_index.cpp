#include "refdata/term_index.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <unordered_map>

#include "refdata/job_title.hpp"
#include "refdata/likeness.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall::refdata {
namespace {

// An entry's score. The six weights were fitted as docs/reference-data.md describes.
constexpr double for_best_name = 9.7;
constexpr double for_main_name = 5.5;
constexpr double for_query_covered = 5.1;
constexpr double for_further_names = 1.3;
constexpr double for_many_rare_words = -6;
constexpr double for_vague_main_name = -0.4;
constexpr double for_own_list = 3;

constexpr double least_cosine = 0.3;
constexpr double kindred = 0.7;  ///< The likeness of a related word, or at most of another ending.
constexpr std::size_t shortest_root = 4;
constexpr std::size_t most_indexed_words = 24;

std::string stem(std::string word) {
    if (word.size() > 4 && word.ends_with("ies")) {
        word.replace(word.size() - 3, 3, "y");
    } else if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) {
        word.pop_back();
    }
    return word;
}

double share(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

struct Query {
    Words words;
    std::vector<double> emphasis;

    void add(const std::string& word, double weight) {
        if (words.size() < most_indexed_words && title_vocabulary().label(word) != "joiner" &&
            std::ranges::count(words, stem(word)) == 0) {
            words.push_back(stem(word));
            emphasis.push_back(weight);
        }
    }
};

/// Earlier words say more than later ones, a part that names a job more than an aside, and "senior" very little.
Query title_query(std::string_view text) {
    Query query;
    bool is_aside = false;
    for (const auto segment : segments_of(text)) {
        const Words words = title_words(segment);
        const Words occupation = without_circumstances(without_seniority(words));
        double emphasis = is_aside && std::ranges::none_of(occupation, is_role) ? 0.7 : 1;
        for (const auto& word : words) {
            query.add(word, std::ranges::count(occupation, word) > 0 ? emphasis : 0.3 * emphasis);
            emphasis *= 0.92;
        }
        is_aside = is_aside || !occupation.empty();
    }
    return query;
}

Query skill_query(std::string_view text) {
    Query query;
    for (const auto& word : skill_words(text)) {
        query.add(word, 1);
    }
    return query;
}

}  // namespace

struct TermIndex::Tally {
    std::vector<double> products;  ///< Of the query with each name.
    std::vector<double> covered;   ///< The weight of the query's words that each entry has in some name.
    double total = 0;
    double squares = 0;
};

TermIndex::TermIndex(Catalogue& catalogue, ReferenceKind kind) : kind_(kind) {
    std::unordered_map<std::string, IndexedWord> words;
    auto rows = catalogue.query(
        "SELECT row, entry, type, words FROM names WHERE entry IN (SELECT row FROM entries WHERE kind = ?) "
        "ORDER BY entry",
        number(kind));
    while (rows.next()) {
        if (entries_.empty() || entries_.back().row != rows.integer(1)) {
            entries_.push_back(
                {.row = rows.integer(1), .prior = list_of(rows.integer(0)) == List::own ? for_own_list : 0});
        }
        for (auto& word : parted(rows.text(3))) {
            if (title_vocabulary().label(word) == "joiner") {
                continue;
            }
            if (auto& names = words[stem(std::move(word))].names; names.empty() || names.back() != names_.size()) {
                names.push_back(names_.size());
            }
        }
        names_.push_back({entries_.size() - 1, static_cast<NameType>(rows.integer(2)) == NameType::name});
        ++entries_.back().names;
    }
    words_.insert(std::make_move_iterator(words.begin()), std::make_move_iterator(words.end()));
    weigh();
}

void TermIndex::weigh() {
    struct Profile {
        double squares = 0;
        double main_words = 0;
        double main_commonness = 0;
    };
    std::vector<Profile> profiles(entries_.size());
    for (auto& [text, word] : words_) {
        std::map<std::size_t, double> names_by_entry;
        for (const auto name : word.names) {
            ++names_by_entry[names_[name].entry];
        }
        word.weight = std::pow(std::log(1 + share(entries_.size(), names_by_entry.size())), 0.55);
        for (const auto& [entry, names] : names_by_entry) {
            profiles[entry].squares += std::pow(names / entries_[entry].names, 1.2) * word.weight * word.weight;
        }
        for (const auto name : word.names) {
            names_[name].length = std::hypot(names_[name].length, word.weight);
            if (names_[name].is_main) {
                ++profiles[names_[name].entry].main_words;
                profiles[names_[name].entry].main_commonness += std::log(names_by_entry.size());
            }
        }
    }
    for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
        const auto& [squares, main_words, main_commonness] = profiles[entry];
        entries_[entry].prior += for_many_rare_words * std::log(std::max(std::sqrt(squares), 0.1)) +
                                 for_vague_main_name * main_commonness / std::max(main_words, 1.0);
    }
}

TermIndex::Readings TermIndex::readings_of(WordSpan words, std::size_t at) const {
    constexpr Glossary related(MatchList::related_word);
    const std::string& word = words[at];
    Readings readings;
    const auto add = [&](std::string_view text, double likeness) {
        if (const auto found = words_.find(text); found != words_.end()) {
            readings.emplace_back(&found->second, likeness);
        }
    };
    add(word, 1);
    if (readings.empty() && word.size() > shortest_root) {
        add(in_masculine(words.subspan(at, 1)).front(), 1);
        add_guesses(word, readings);
    }
    add(at > 0 ? words[at - 1] + word : "", 1);
    add(at + 1 < words.size() ? word + words[at + 1] : "", 1);
    const auto root = word.substr(0, shortest_root);
    for (auto other = words_.lower_bound(root);
         root.size() == shortest_root && other != words_.end() && other->first.starts_with(root); ++other) {
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(word, other->first).in1 - word.begin());
        if (const double likeness = share(2 * shared, word.size() + other->first.size()); likeness >= 0.5) {
            readings.emplace_back(&other->second, kindred * likeness);
        }
    }
    for (const auto& other : kind_ == ReferenceKind::titles ? related.alike(word) : Words()) {
        add(other, kindred);
    }
    std::ranges::stable_sort(readings, std::greater(), &Readings::value_type::second);
    return readings;
}

/// For a word that the list lacks: the parts of a compound, and what it may be a slip for.
void TermIndex::add_guesses(const std::string& word, Readings& readings) const {
    for (std::size_t size = shortest_root; size + shortest_root <= word.size(); ++size) {
        for (const auto& part : {word.substr(0, size), word.substr(word.size() - size)}) {
            if (const auto found = words_.find(part); found != words_.end()) {
                readings.emplace_back(&found->second, 0.85 * std::sqrt(share(size, word.size())));
            }
        }
    }
    const std::size_t most = word.size() >= 8 ? 2 : 1;
    for (auto other = words_.lower_bound(word.substr(0, 1)); other != words_.end() && other->first[0] == word[0];
         ++other) {
        if (const std::size_t slips = slips_between(word, other->first, most); slips <= most) {
            readings.emplace_back(&other->second, 1 - share(slips, word.size()));
        }
    }
}

/// A name, or an entry, counts one word of the query once, by its likeliest reading.
void TermIndex::count(const Readings& readings, double emphasis, Tally& tally) const {
    const auto [likeliest, its_likeness] = readings.front();
    const double weight = emphasis * likeliest->weight * its_likeness;
    tally.total += weight;
    tally.squares += weight * weight;
    std::vector<bool> name_counted(names_.size());
    std::vector<bool> entry_counted(entries_.size());
    for (const auto& [word, likeness] : readings) {
        for (const auto name : word->names) {
            if (!name_counted[name]) {
                name_counted[name] = true;
                tally.products[name] += weight * likeness * std::min(word->weight, likeliest->weight);
            }
            if (const auto entry = names_[name].entry; !entry_counted[entry]) {
                entry_counted[entry] = true;
                tally.covered[entry] += weight * likeness;
            }
        }
    }
}

std::vector<Found> TermIndex::nearest(std::string_view query, std::size_t limit) const {
    const auto [words, emphasis] = kind_ == ReferenceKind::titles ? title_query(query) : skill_query(query);
    Tally tally{std::vector<double>(names_.size()), std::vector<double>(entries_.size())};
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (const auto readings = readings_of(words, at); !readings.empty()) {
            count(readings, emphasis[at], tally);
        }
    }
    const double query_length = std::sqrt(tally.squares);
    using Ranked = std::tuple<double, RowId, double>;
    std::vector<Ranked> ranked;
    for (std::size_t name = 0; name < names_.size();) {
        const std::size_t entry = names_[name].entry;
        double best = 0;
        double main = 0;
        double support = 0;
        for (; name < names_.size() && names_[name].entry == entry; ++name) {
            const double product = tally.products[name];
            const double cosine = product > 0 ? product / (query_length * names_[name].length) : 0;
            best = std::max(best, cosine);
            main = std::max(main, names_[name].is_main ? cosine : 0);
            support += cosine * cosine * cosine;
        }
        if (best >= least_cosine) {
            const double score = for_best_name * best + for_main_name * main + for_further_names * std::log1p(support) +
                                 for_query_covered * tally.covered[entry] / tally.total + entries_[entry].prior;
            ranked.emplace_back(-score, entries_[entry].row, best);
        }
    }
    std::vector<Ranked> first(std::min(limit, ranked.size()));
    std::ranges::partial_sort_copy(ranked, first);
    std::vector<Found> found(first.size());
    std::ranges::transform(first, found.begin(), [](const auto& each) {
        const auto [rank, row, cosine] = each;
        return Found{row, cosine > 0.999 ? "same_words" : "similar_words", cosine};
    });
    return found;
}

}  // namespace rolecall::refdata

#include "refdata/term_list.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <set>
#include <span>

#include "base/text.hpp"
#include "refdata/everyday_titles.hpp"
#include "refdata/job_title.hpp"

namespace rolecall::refdata {
namespace {

void sort_and_drop_doubles(std::vector<WordId>& ids) {
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

/// The masculine, the feminine and the two together are one name. They are filed close together.
void add_name(ListedTerm& term, std::vector<WordId> words, NameSource source) {
    const auto is_same = [&](const TermName& name) {
        return name.words == words && (name.source == source || source == NameSource::alias);
    };
    const auto recent = std::span(term.names).last(std::min<std::size_t>(term.names.size(), 64));
    if (!words.empty() && std::ranges::none_of(recent, is_same)) {
        term.names.push_back({std::move(words), source});
    }
}

class TermLoader {
public:
    void add_names(Catalogue& catalogue, ReferenceKind kind) {
        auto rows = catalogue.query(
            "SELECT row, entry, type, words FROM names WHERE entry IN (SELECT row FROM entries WHERE kind = ?) "
            "ORDER BY entry",
            number(kind));
        while (rows.next()) {
            if (const RowId row = rows.integer(1); list_.terms.empty() || list_.terms.back().row != row) {
                list_.terms.push_back({row, list_of(rows.integer(0))});
            }
            const bool is_main = static_cast<NameType>(rows.integer(2)) == NameType::name;
            add_name(list_.terms.back(), ids_of(rows.text(3)), is_main ? NameSource::main : NameSource::alias);
            if (is_main && kind == ReferenceKind::titles && !list_.terms.back().leads &&
                std::ranges::any_of(parted(rows.text(3)), is_leader)) {
                list_.terms.back().leads = true;
            }
        }
    }

    void add_everyday_titles(Catalogue& catalogue) {
        const auto taken = names_in_everyday_words();
        std::size_t occupations = 0;
        for (const auto& [occupation, same, near] : everyday_titles()) {
            const auto row = occupation_named(catalogue, occupation);
            if (!row) {
                continue;
            }
            ++occupations;
            ListedTerm& term = *std::ranges::lower_bound(list_.terms, *row, {}, &ListedTerm::row);
            add_name(term, ids_of(joined(title_words(occupation))), NameSource::everyday);
            for (const auto* titles : {&same, &near}) {
                for (const auto title : *titles) {
                    if (auto words = ids_of(joined(title_words(title))); !taken.contains(words)) {
                        add_name(term, std::move(words), NameSource::everyday);
                    }
                }
            }
        }
        // Other languages borrow a few English names, but not one in thirty.
        list_.is_english = 30 * occupations > std::min<std::size_t>(list_.terms.size(), 3000);
    }

    TermList with_compounds_split() && {
        TermVocabulary& vocabulary = list_.vocabulary;
        std::vector<Words> parts(vocabulary.size());
        for (WordId id = 0; id < parts.size(); ++id) {
            parts[id] = vocabulary.parts_of(vocabulary.stem(id));
        }
        std::vector<std::vector<WordId>> ids(parts.size());
        for (WordId id = 0; id < parts.size(); ++id) {
            for (const auto& part : parts[id]) {
                ids[id].push_back(vocabulary.add(part));
            }
        }
        std::vector<WordId> words;
        for (auto& term : list_.terms) {
            for (auto& name : term.names) {
                words.clear();
                for (const WordId word : name.words) {
                    words.insert(words.end(), ids[word].begin(), ids[word].end());
                }
                sort_and_drop_doubles(words);
                name.words = words;
            }
        }
        return std::move(list_);
    }

private:
    std::vector<WordId> ids_of(std::string_view words) {
        std::vector<WordId> ids;
        for (const auto word : split(words, ' ')) {
            const auto [known, is_new] = ids_by_word_.try_emplace(std::string(word));
            if (const auto stem = is_new ? stem_of(known->first) : ""; !stem.empty()) {
                known->second = list_.vocabulary.add(stem);
            }
            if (known->second) {
                ids.push_back(*known->second);
            }
        }
        sort_and_drop_doubles(ids);
        return ids;
    }

    /// A list that is no public classification says best what its own names mean.
    std::set<std::vector<WordId>> names_in_everyday_words() const {
        std::set<std::vector<WordId>> names;
        for (const auto& term : list_.terms) {
            for (const auto& name : term.names) {
                if (name.source == NameSource::main && !is_public(term.list)) {
                    names.insert(name.words);
                }
            }
        }
        return names;
    }

    TermList list_;
    boost::unordered_flat_map<std::string, std::optional<WordId>> ids_by_word_;
};

}  // namespace

TermList load_terms(Catalogue& catalogue, ReferenceKind kind) {
    TermLoader loader;
    loader.add_names(catalogue, kind);
    if (kind == ReferenceKind::titles) {
        loader.add_everyday_titles(catalogue);
    }
    return std::move(loader).with_compounds_split();
}

}  // namespace rolecall::refdata

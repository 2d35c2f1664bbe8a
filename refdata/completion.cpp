#include "refdata/completion.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "base/text.hpp"
#include "refdata/spelling.hpp"

namespace rolecall::refdata {
namespace {

/// Enough that the team's own and the shortest are likely among them.
constexpr int names_considered = 200;
/// Fewer letters start too many words of a large list.
constexpr std::size_t shortest_word_start = 3;

void add_best(std::vector<Found>& found, std::vector<Filed> names) {
    std::ranges::stable_sort(names, {}, [](const Filed& name) {
        return std::tuple(!is_teams(name), name.type != NameType::name, name.words.size());
    });
    for (const auto& name : names) {
        found.push_back({name.entry, "same_start"});
    }
}

std::vector<Filed> names_with_word_start(Catalogue& catalogue, ReferenceKind kind, const std::string& words) {
    if (kind != ReferenceKind::organisations) {
        return filed_names(catalogue.query(
            "SELECT row, entry, type, text, words FROM names WHERE kind = ? AND instr(words, ?) LIMIT ?", number(kind),
            ' ' + words, names_considered));
    }
    // Folded words hold no quotes.
    return filed_names(catalogue.query(
        "SELECT row, entry, type, text, names.words FROM name_words JOIN names ON row = name_words.rowid "
        "WHERE name_words MATCH ? LIMIT ?",
        '"' + joined(parted(words), "\" \"") + "\"*", names_considered));
}

}  // namespace

std::vector<Found> completions(Catalogue& catalogue, ReferenceKind kind, std::string_view typed, int limit) {
    std::vector<Found> found;
    std::vector<Found> by_start_of_id;
    const std::string text(typed);
    for (const auto& id : std::set{text, boost::to_upper_copy(text), boost::to_lower_copy(text)}) {
        auto rows = catalogue.query("SELECT row, id FROM entries WHERE kind = ? AND id BETWEEN ? AND ? LIMIT ?",
                                    number(kind), id, id + "\U0010FFFF", limit);
        while (rows.next()) {
            (rows.text(1) == id ? found : by_start_of_id).push_back({rows.integer(0), "id"});
        }
    }
    // A key has its abbreviations written out, which the start of a longer word must not be.
    const std::string words = folded_words(text);
    std::vector<Filed> names;
    for (const auto& start : std::set{key_of(kind, text), joined(parted(words), "")}) {
        if (!start.empty()) {
            std::ranges::move(catalogue.names_starting(kind, start, names_considered), std::back_inserter(names));
        }
    }
    add_best(found, std::move(names));
    std::ranges::move(by_start_of_id, std::back_inserter(found));
    if (std::ssize(found) < limit && words.size() - (words.rfind(' ') + 1) >= shortest_word_start) {
        add_best(found, names_with_word_start(catalogue, kind, words));
    }
    return found;
}

}  // namespace rolecall::refdata

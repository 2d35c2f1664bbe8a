#include <rapidcheck.h>

#include <algorithm>

#include "base/text.hpp"
#include "refdata/editor.hpp"
#include "refdata/reference.hpp"
#include "refdata/similarity.hpp"
#include "refdata/table.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace rolecall;
using namespace rolecall::refdata;

namespace {

std::size_t below(std::size_t end) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
}

std::string text_of(const Words& pieces, std::size_t count) {
    std::string text;
    while (count-- > 0) {
        text += pieces[below(pieces.size())];
    }
    return text;
}

std::string word_of(std::size_t length) {
    return text_of({"a", "b", "e", "k", "r"}, length);
}

std::string mistyped(std::string word) {
    const std::size_t at = below(word.size());
    switch (below(4)) {
        case 0:
            return word.erase(at, 1);
        case 1:
            return word.insert(below(word.size() + 1), "z");
        case 2:
            return word.replace(at, 1, "z");
        default:
            std::swap(word[at], word[std::min(at + 1, word.size() - 1)]);
            return word;
    }
}

}  // namespace

TEST_CASE("a word with any one slip leads back to the word") {
    const test::TemporaryFolder folder;
    Catalogue catalogue(folder.path() / "reference.db");
    REQUIRE(rc::check([&] {
        const std::string word = word_of(4 + below(12));
        Editor::edit(catalogue, [&](Editor& editor) {
            editor.put(ReferenceKind::organisations, {.id = word, .name = word + " Bakery"}, Update::replace);
        });
        const std::string typed = mistyped(word);
        RC_PRE(typed != word);
        RC_ASSERT(edit_distance(word, typed, 3) == 1U);
        RC_ASSERT(std::ranges::count(similar_words(catalogue, typed), word) == 1);
    }));
}

TEST_CASE("the version depends on the data and not on how it came") {
    const test::TemporaryFolder folder;
    Catalogue catalogue(folder.path() / "reference.db");
    const auto version_after = [&](const Words& names) {
        Editor::edit(catalogue, [&](Editor& editor) {
            editor.drop(ReferenceKind::skills);
            for (const auto& name : names) {
                editor.put(ReferenceKind::skills, {.id = name.substr(0, 1), .name = name}, Update::replace);
            }
        });
        return catalogue.setting("version");
    };
    REQUIRE(rc::check([&] {
        const std::string a = "a" + word_of(3);
        const std::string b = "b" + word_of(3);
        const auto version = version_after({a, b});
        RC_ASSERT(version_after({b, "a" + word_of(2), a}) == version);
        RC_ASSERT(version_after({a, b + "k"}) != version);
    }));
}

TEST_CASE("quoted cells come back as written, with their lines") {
    REQUIRE(rc::check([] {
        const std::string delimiter = text_of({",", ";", "\t"}, 1);
        const std::string line_end = text_of({"\n", "\r\n"}, 1);
        std::string text = "A title" + line_end + "ID" + delimiter + "Name" + line_end;
        std::vector<std::pair<std::size_t, std::string>> written;
        for (std::size_t rows = below(6); rows > 0; --rows) {
            text += text_of({line_end, delimiter + line_end}, below(2));
            const std::string cell = "<" + text_of({"a", "é", ",", ";", "\t", "\"", "\n", " "}, below(8)) + ">";
            written.emplace_back(1 + std::ranges::count(text, '\n'), cell);
            const auto between_quotes = split(cell, '"');
            text.append("1").append(delimiter).append("\"");
            text.append(joined(Words(between_quotes.begin(), between_quotes.end()), "\"\"")).append("\"" + line_end);
        }
        Table table(TextStream("test", text),
                    [](const TableRow& row) { return row.column("id") && row.column("name"); });
        decltype(written) read;
        while (const auto row = table.next()) {
            read.emplace_back(row->line, (*row)[table.header().column("name")]);
        }
        RC_ASSERT(read == written);
    }));
}

TEST_CASE("for any text, a lookup agrees with the match and names each entry once") {
    const test::TemporaryFolder folder;
    Reference reference(folder.path() / "reference.db");
    const Words pieces{"Google", "senior", "Engineer", "of", "the", "Ltd", "India", "team", "C",
                       "and",    "m/w/d",  " ",        " ",  " ",   ",",   "(",     ")",    ".",
                       "com",    "&",      "+",        "\"", "'",   "ü",   "华",    "\xFF"};
    for (const auto kind : {ReferenceKind::organisations, ReferenceKind::titles, ReferenceKind::skills}) {
        REQUIRE(rc::check([&] {
            const std::string query = text_of(pieces, below(7));
            const auto lookup = reference.lookup(kind, query, 4);
            RC_ASSERT(lookup.match == reference.match(kind, query).match);
            RC_ASSERT((!lookup.match || *lookup.match == lookup.candidates.at(0).id));
            RC_ASSERT(lookup.candidates.size() <= 4U);
            if (lookup.nearest) {
                RC_ASSERT((kind == ReferenceKind::titles && !lookup.match));
                RC_ASSERT(lookup.nearest->id == lookup.candidates.at(0).id);
                RC_ASSERT((lookup.nearest->score > 0 && lookup.nearest->score <= 1));
                RC_ASSERT(lookup.nearest->score == reference.lookup(kind, query, 1).nearest.value().score);
            }
            for (const auto& candidate : lookup.candidates) {
                RC_ASSERT(std::ranges::count(lookup.candidates, candidate.id, &Candidate::id) == 1);
            }
        }));
    }
}

// Every change to the reference database.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "refdata/catalogue.hpp"
#include "refdata/curation.hpp"
#include "refdata/word_index.hpp"

namespace rolecall::refdata {

enum class Outcome { added, updated, unchanged, outranked };

class Editor {
public:
    /// One transaction: if the work throws, nothing is kept.
    static void edit(Catalogue& catalogue, const std::function<void(Editor&)>& work);

    /// An id that a list of higher rank holds stays with that list.
    std::pair<Outcome, RowId> put(ReferenceKind kind, Entry entry, Update update);

    /// With its other names, but for the curated ones.
    Entry load(RowId row);

    /// These give how many entries went. Curated aliases stay, and count again if their entry comes back.
    std::int64_t drop(ReferenceKind kind);
    std::int64_t drop(ReferenceKind kind, List list);

    /// These check nothing: see refdata/curation.hpp.
    void put_rule(const CurationRule& rule);
    void erase_rule(const CurationRule& rule);

    /// Files every name again, after the rules for spelling have changed.
    void refile();

    void set(std::string_view setting, std::string_view value);

private:
    /// The digest is the sum of the entries' own, so that it does not depend on their order or history.
    struct Totals {
        std::int64_t entries = 0;
        std::int64_t names = 0;
        std::uint64_t digest = 0;
    };

    explicit Editor(Catalogue& catalogue);

    void reconsider_aliases();
    void finish();
    RowId insert(ReferenceKind kind, const Entry& entry, RowId row);
    void erase(ReferenceKind kind, const Entry& entry, RowId row);
    void rewrite(ReferenceKind kind, RowId row);
    void file_name(ReferenceKind kind, RowId entry, List list, const Name& name);
    /// Takes names out of the word index, given the columns `row, type, words`.
    void unfile(ReferenceKind kind, Rows deleted);
    void tally(ReferenceKind kind, const Entry& entry, int sign);
    std::string version();

    Catalogue& catalogue_;
    WordIndexWriter words_;
    std::map<std::pair<ReferenceKind, List>, Totals> totals_;
    RowId last_entry_ = 0;
    std::map<List, RowId> last_name_;
    std::int64_t names_before_ = 0;
    std::int64_t names_filed_ = 0;
};

}  // namespace rolecall::refdata

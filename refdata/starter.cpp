#include "refdata/starter.hpp"

#include <fmt/core.h>

#include "base/embedded.hpp"
#include "base/hash.hpp"
#include "lexicon/glossary.hpp"
#include "refdata/editor.hpp"
#include "refdata/everyday_titles.hpp"
#include "refdata/own_list.hpp"

namespace rolecall {

EmbeddedFiles starter_files();

namespace refdata {
namespace {

/// Raise it with any change to the code that spells or matches names, or to the starter's organisations, which matching
/// consults even beside a team's own list. Names are then filed again, and records relinked.
constexpr int rules_revision = 4;

std::string fingerprint(EmbeddedFiles files) {
    std::string hashes;
    for (const auto& file : files) {
        hashes += sha256_hex(file.bytes);
    }
    return sha256_hex(hashes);
}

void load_starter(Editor& editor, ReferenceKind kind) {
    for (auto& entry : starter_entries(kind)) {
        editor.put(kind, std::move(entry), Update::replace);
    }
}

}  // namespace

std::vector<Entry> starter_entries(ReferenceKind kind) {
    const auto file = fmt::format("{}.csv", name_of(kind));
    Table table(TextStream(file, embedded_file(starter_files(), file)),
                [](const TableRow& row) { return is_own_header(row, {}); });
    const OwnColumns columns(table.header(), {});
    std::vector<Entry> entries;
    while (const auto row = table.next()) {
        entries.emplace_back(columns(*row)).list = List::starter;
    }
    return entries;
}

void make_ready(Catalogue& catalogue) {
    static const std::string rules =
        fmt::format("{} {} {}", rules_revision, lexicon::glossaries_fingerprint(), fingerprint(occupation_files()));
    static const std::string starter = fingerprint(starter_files());
    if (catalogue.setting("rules") == rules && catalogue.setting("starter") == starter) {
        return;
    }
    // Another process may have done it while this one waited, so the settings are read again.
    Editor::edit(catalogue, [&](Editor& editor) {
        const bool is_new = catalogue.setting("starter").empty();
        if (catalogue.setting("rules") != rules) {
            editor.refile();
        }
        if (catalogue.setting("starter") != starter) {
            for (const auto kind : {ReferenceKind::organisations, ReferenceKind::titles, ReferenceKind::skills}) {
                if (is_new || editor.drop(kind, List::starter) > 0) {
                    load_starter(editor, kind);
                }
            }
        }
        editor.set("rules", rules);
        editor.set("starter", starter);
    });
}

}  // namespace refdata
}  // namespace rolecall

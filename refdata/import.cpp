#include "refdata/import.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "refdata/editor.hpp"
#include "refdata/formats.hpp"
#include "refdata/starter.hpp"

namespace rolecall {
namespace {

using namespace refdata;

constexpr std::size_t most_faults = 20;
constexpr std::string_view no_break_space = "\u00A0";
constexpr RowId rows_per_block = 1024;
constexpr std::int64_t rows_between_reports = 10'000;

/// What a spreadsheet makes of a long number: "1.23457E+11".
bool is_rounded(std::string_view id) {
    return id.find("E+") != std::string_view::npos && id.find_first_not_of("0123456789.,E+") == std::string_view::npos;
}

/// Folds white space, and says what is wrong with the entry, if anything.
std::string tidy(Entry& entry) {
    std::vector<std::string*> texts{&entry.id,     &entry.name,   &entry.country, &entry.domain,
                                    &entry.parent, &entry.status, &entry.code};
    for (auto& name : entry.other_names) {
        texts.push_back(&name.text);
    }
    for (auto* text : texts) {
        boost::replace_all(*text, no_break_space, " ");
        *text = collapse_spaces(*text);
        // Nobody can mend a register's odd row, so it is taken as it comes.
        if (entry.list != List::own) {
            *text = printable(*text);
        } else if (text->size() > longest_name_bytes) {
            return fmt::format("a value is longer than {} bytes", longest_name_bytes);
        } else if (printable(*text) != *text) {
            return "it holds a control character, or bytes that are not UTF-8 (which a file above 64 MB must be)";
        }
        // An id must stay the very bytes that the team's other systems hold.
        if (text != &entry.id) {
            *text = composed(from_utf8(*text));
        }
    }
    if (is_rounded(entry.id)) {
        return fmt::format("the id {} was rounded by a spreadsheet. Export the column as text", entry.id);
    }
    if (entry.id.empty()) {
        return "the id is empty";
    }
    return entry.name.empty() && entry.other_names.empty() ? "the name is empty" : "";
}

class Importer {
public:
    Importer(Catalogue& catalogue, Editor& editor, const ImportRequest& request)
        : catalogue_(catalogue), request_(request), editor_(editor) {}

    ImportReport run() {
        const ColumnMap map = column_map(request_.map);
        report_.dropped = request_.replace ? editor_.drop(request_.kind) : editor_.drop(request_.kind, List::starter);
        for (const auto& file : request_.files) {
            const std::int64_t before = rows_;
            file_ = file.string();
            const auto unused =
                read_list(file, request_.kind, map, [this](Incoming incoming) { take(std::move(incoming)); });
            report_.unused.insert(report_.unused.end(), unused.begin(), unused.end());
            if (rows_ == before) {
                throw Error(fmt::format("{} has no rows below its header. Nothing was imported.", file_));
            }
        }
        add_further_aliases();
        add_held_names();
        if (!faults_.empty()) {
            fail();
        }
        return report_;
    }

private:
    /// What this import has done to an entry.
    struct Seen {
        std::uint32_t line = 0;
        Outcome outcome{};
    };

    void take(Incoming incoming) {
        if (++rows_ % rows_between_reports == 0 && request_.on_progress) {
            request_.on_progress(rows_);
        }
        Entry& entry = incoming.entry;
        if (entry.name.empty() && incoming.update == Update::replace) {
            entry.other_names.clear();
        }
        std::string fault = incoming.fault.empty() ? tidy(entry) : incoming.fault;
        const auto repeated = fault.empty() ? row_repeated_by(entry) : std::nullopt;
        if (const auto name = repeated ? catalogue_.entry(*repeated).name : entry.name; name != entry.name) {
            fault = fmt::format(R"(the id {} is given to "{}" here, and to "{}" on line {})", entry.id, entry.name,
                                name, seen(*repeated).line);
        }
        if (!fault.empty()) {
            refuse(fmt::format("{}, line {}: {}.", file_, incoming.line, fault));
        } else if (repeated) {
            std::ranges::move(entry.other_names, std::back_inserter(further_aliases_[*repeated]));
        } else if (entry.name.empty()) {
            auto& held = held_names_[entry.id];
            held.insert(held.end(), entry.other_names.begin(), entry.other_names.end());
        } else {
            put(std::move(incoming));
        }
    }

    /// An id may come again to give more aliases, but not for something else.
    std::optional<RowId> row_repeated_by(const Entry& entry) {
        const auto row = entry.list == List::own ? catalogue_.row_of(request_.kind, entry.id) : std::nullopt;
        return row && seen(*row).line != 0 ? row : std::nullopt;
    }

    /// Once for each entry, as a change files all of its names anew.
    void add_further_aliases() {
        for (auto& [row, names] : further_aliases_) {
            Entry entry = editor_.load(row);
            std::ranges::move(names, std::back_inserter(entry.other_names));
            put({.entry = std::move(entry)});
        }
    }

    void put(Incoming incoming) {
        const auto [outcome, row] = editor_.put(request_.kind, std::move(incoming.entry), incoming.update);
        Seen& earlier = seen(row);
        if (earlier.line == 0) {
            earlier = {static_cast<std::uint32_t>(incoming.line), outcome};
            ++count(outcome);
        } else if (earlier.outcome == Outcome::unchanged && outcome == Outcome::updated) {
            --count(std::exchange(earlier.outcome, outcome));
            ++count(outcome);
        }
    }

    /// O*NET's further titles, whose file may come before the one that names the occupations.
    void add_held_names() {
        for (auto& [id, names] : held_names_) {
            const auto row = catalogue_.row_of(request_.kind, id);
            if (!row) {
                throw Error(fmt::format(
                    "there are further titles for {}, but no such occupation. Import O*NET's \"Occupation Data.txt\" "
                    "with them. Nothing was imported.",
                    id));
            }
            Entry entry{
                .id = id, .list = List::onet, .name = catalogue_.entry(*row).name, .other_names = std::move(names)};
            put({.entry = std::move(entry), .update = Update::translate, .line = 1});
        }
    }

    Seen& seen(RowId row) { return seen_[row / rows_per_block].at(static_cast<std::size_t>(row % rows_per_block)); }

    std::int64_t& count(Outcome outcome) {
        const std::array counts{&report_.added, &report_.updated, &report_.unchanged, &report_.outranked};
        return *counts.at(static_cast<std::size_t>(outcome));
    }

    void refuse(std::string fault) {
        faults_.push_back(std::move(fault));
        if (faults_.size() == most_faults) {
            faults_.emplace_back("The rest was not read.");
            fail();
        }
    }

    [[noreturn]] void fail() const {
        throw Error(
            fmt::format("nothing was imported. Correct these rows and import again:\n  {}", joined(faults_, "\n  ")));
    }

    Catalogue& catalogue_;
    const ImportRequest& request_;
    Editor& editor_;
    ImportReport report_;
    std::string file_;
    std::int64_t rows_ = 0;
    std::map<RowId, std::array<Seen, rows_per_block>> seen_;  ///< In blocks, as a node for each row is too dear.
    std::map<std::string, std::vector<Name>> held_names_;
    std::map<RowId, std::vector<Name>> further_aliases_;
    Words faults_;
};

}  // namespace

ImportReport import_lists(const std::filesystem::path& reference_file, const ImportRequest& request) {
    Catalogue catalogue(reference_file);
    make_ready(catalogue);
    // Enough for the index of ids, which is written in no order.
    catalogue.run("PRAGMA cache_size = -128000");
    catalogue.run("PRAGMA mmap_size = 0");
    ImportReport report;
    Editor::edit(catalogue, [&](Editor& editor) { report = Importer(catalogue, editor, request).run(); });
    return report;
}

std::string tidy_entry(Entry& entry) {
    return tidy(entry);
}

}  // namespace rolecall

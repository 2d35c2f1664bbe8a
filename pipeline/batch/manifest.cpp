#include "pipeline/batch/manifest.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <map>
#include <span>
#include <unordered_map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "refdata/table.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

constexpr std::array path_names{"path", "file", "file name", "file path"};
constexpr std::array id_names{"external id", "candidate id", "applicant id", "id"};
constexpr std::array date_names{"received", "received date", "date received", "received at", "received on", "date"};

std::optional<std::size_t> column_of(const TableRow& header, std::span<const char* const> names) {
    for (const auto* name : names) {
        if (const auto column = header.column(name)) {
            return column;
        }
    }
    return std::nullopt;
}

[[noreturn]] void refuse(const fs::path& file, std::size_t line, std::string_view why) {
    throw Error(fmt::format("{}, line {}: {}.", file.string(), line, why));
}

/// What spreadsheets, databases and people write for no value. As an id, it would make strangers one candidate.
bool is_blank(std::string_view cell) {
    static const RE2 nothing(R"((?i)[^\pL\pN]*|0|#[\pL/_ 0]+[!?]|#?(n/?[advb]|n\.a\.?)|\\N|)"
                             R"([(<]?(null|nil|none|nan|nat|na|blank|undefined|unknown|missing|tb[acd])[)>]?)");
    return RE2::FullMatch(std::string(cell), nothing);
}

/// A time of day may follow the date.
std::optional<PartialDate> date_in(const std::string& text, std::initializer_list<const char*> formats) {
    for (const auto* format : formats) {
        std::tm parts{};
        const char* rest = strptime(text.c_str(), format, &parts);
        const PartialDate date{parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
        if (rest != nullptr && (*rest == '\0' || *rest == ' ' || *rest == 'T') && date.year > 1900 && is_valid(date)) {
            return date;
        }
    }
    return std::nullopt;
}

/// A cell's date, in each order that it can be read in.
struct DateCell {
    std::string text;
    std::optional<PartialDate> day_first{};
    std::optional<PartialDate> month_first{};
};

DateCell date_cell(std::string_view cell) {
    std::string text(is_blank(cell) ? "" : cell);
    if (const auto plain = date_in(
            text, {"%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d %b %Y", "%d-%b-%Y", "%b %d, %Y", "%b %d %Y"})) {
        return {text, plain, plain};
    }
    return {text, date_in(text, {"%d/%m/%Y", "%d-%m-%Y"}), date_in(text, {"%m/%d/%Y", "%m-%d-%Y"})};
}

/// As in a CV, 04/07/2021 takes its order from any other date that settles it.
void set_dates(Manifest& manifest, const std::vector<DateCell>& cells) {
    const bool day_first = std::ranges::any_of(cells, [](auto& cell) { return cell.day_first && !cell.month_first; });
    const bool month_first = std::ranges::any_of(cells, [](auto& cell) { return cell.month_first && !cell.day_first; });
    for (std::size_t index = 0; const auto& cell : cells) {
        auto& row = manifest.rows[index++];
        if (!cell.text.empty() && !cell.day_first && !cell.month_first) {
            // Spreadsheets count days from 1900 or from 1904, so the number alone does not settle the day.
            const bool is_day_number = RE2::FullMatch(cell.text, R"(\d{5}([.,]\d+)?)");
            refuse(manifest.file, row.line,
                   fmt::format("\"{}\" is not a date{}. Write it as YYYY-MM-DD", cell.text,
                               is_day_number ? ", but a spreadsheet's count of days" : ""));
        }
        if (day_first == month_first && cell.day_first != cell.month_first) {
            refuse(manifest.file, row.line,
                   fmt::format("the dates do not settle whether \"{}\" has the day or the month first. Write them as "
                               "YYYY-MM-DD",
                               cell.text));
        }
        row.received = day_first ? cell.day_first : cell.month_first;
    }
}

/// A Mac writes the "ë" of a file's name as two characters, and a spreadsheet as one.
std::string composed(const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    std::string out;
    return icu::Normalizer2::getNFCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(name), status)
        .toUTF8String(out);
}

/// Finds an input by where it lies, or by its name if no other has that name.
class InputIndex {
public:
    explicit InputIndex(const std::vector<Input>& inputs) {
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const auto& [path, file, member, entry] = inputs[index].place;
            by_file_.emplace(member.empty() ? file : fmt::format("{}/{}", file, member), index);
            std::vector names{inputs[index].name, path, member, fs::path(path).filename().string()};
            // A message with one CV stands for it.
            if (const Text& message = inputs[index].message) {
                const auto own = path.size() - message->size();
                names.insert(names.end(),
                             {*message, inputs[index].name.substr(0, inputs[index].name.size() - own), file});
            }
            for (const auto& name : names) {
                if (const auto [named, is_new] = by_name_.emplace(composed(name), index); named->second != index) {
                    named->second.reset();
                }
            }
        }
    }

    std::optional<std::size_t> find(const fs::path& folder, const std::string& path) const {
        for (const auto& file : {folder / path, fs::path(path)}) {
            if (const auto found = by_file_.find(absolute_file(file)); found != by_file_.end()) {
                return found->second;
            }
            if (const auto found = by_name_.find(composed(absolute_file(file))); found != by_name_.end()) {
                return found->second;
            }
            // It is a file of its own that this run leaves out, so a namesake must not take its id.
            if (std::error_code missing; fs::exists(file, missing)) {
                return std::nullopt;
            }
        }
        const auto found = by_name_.find(composed(fs::path(path).lexically_normal()));
        return found == by_name_.end() ? std::nullopt : found->second;
    }

private:
    std::unordered_map<std::string, std::size_t> by_file_;
    std::unordered_map<std::string, std::optional<std::size_t>> by_name_;
};

}  // namespace

Text external_id_in(std::string_view typed) {
    return is_blank(trim(typed)) ? Text() : Text(trim(typed));
}

Manifest read_manifest(const fs::path& file) {
    Table table(file, [](const TableRow& row) {
        return column_of(row, path_names) && (column_of(row, id_names) || column_of(row, date_names));
    });
    if (!table.has_header()) {
        throw Error(fmt::format("{} needs a header with the columns path, external_id and received, but has \"{}\".",
                                file.string(), table.header_text()));
    }
    const auto path_column = column_of(table.header(), path_names);
    const auto id_column = column_of(table.header(), id_names);
    const auto date_column = column_of(table.header(), date_names);
    const RE2 rounded_number(R"(\d[.,]\d+E\+\d+)");

    Manifest manifest{file, id_column.has_value()};
    manifest.notices = table.unused({path_column, id_column, date_column});
    if (table.header().cells.size() > 2 && !(id_column && date_column)) {
        manifest.notices.push_back(
            fmt::format("The manifest has no column named {}.", id_column ? "received" : "external_id"));
    }
    std::vector<DateCell> dates;
    while (const auto row = table.next()) {
        std::string path((*row)[path_column]);
        const std::string id((*row)[id_column]);
        if (const auto fault = table.fault(*row); !fault.empty() || path.empty()) {
            refuse(file, row->line, fault.empty() ? "the path is empty" : fault);
        }
        if (RE2::FullMatch(id, rounded_number)) {
            refuse(file, row->line, fmt::format("a spreadsheet has rounded the id to {}. Save the column as text", id));
        }
        std::ranges::replace(path, '\\', '/');
        manifest.rows.push_back({row->line, path, external_id_in(id)});
        dates.push_back(date_cell((*row)[date_column]));
    }
    set_dates(manifest, dates);
    if (id_column && std::ranges::none_of(manifest.rows, [](const auto& row) { return row.external_id.has_value(); })) {
        manifest.notices.emplace_back("No row of the manifest has an id.");
    }
    return manifest;
}

std::vector<std::string> paths_of(const Manifest& manifest) {
    std::vector<std::string> paths;
    for (const auto& row : manifest.rows) {
        const auto beside = manifest.file.parent_path() / row.path;
        std::error_code missing;
        paths.push_back(fs::exists(beside, missing) ? beside.string() : row.path);
    }
    return paths;
}

std::vector<std::string> apply_manifest(const Manifest& manifest, std::vector<Input>& inputs) {
    const InputIndex index(inputs);
    std::vector<std::map<Text, const ManifestRow*>> rows_of(inputs.size());
    std::vector<const ManifestRow*> unused;
    for (const auto& row : manifest.rows) {
        const auto found = index.find(manifest.file.parent_path(), row.path);
        if (!found) {
            unused.push_back(&row);
            continue;
        }
        const auto [earlier, is_new] = rows_of[*found].emplace(row.external_id, &row);
        if (is_new) {
            inputs[*found].receipts.push_back({row.external_id, row.received});
        } else if (earlier->second->received != row.received) {
            refuse(manifest.file, row.line,
                   fmt::format("line {} gives {} another date. Keep one", earlier->second->line, row.path));
        }
    }

    auto notices = manifest.notices;
    if (!unused.empty()) {
        notices.push_back(fmt::format("Manifest rows that name no one input: {}, such as line {} ({}).", unused.size(),
                                      unused.front()->line, unused.front()->path));
    }
    const auto is_unlisted = [](const Input& input) {
        return std::ranges::all_of(input.receipts, &Receipt::is_from_mail);
    };
    if (const auto first = std::ranges::find_if(inputs, is_unlisted); first != inputs.end()) {
        notices.push_back(fmt::format("Files that the manifest does not list: {}, such as {}.",
                                      std::ranges::count_if(inputs, is_unlisted), first->place.path));
    }
    return notices;
}

}  // namespace rolecall

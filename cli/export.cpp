#include "store/exports/export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/export_summary.hpp"
#include "cli/output_place.hpp"
#include "cli/terminal.hpp"
#include "pipeline/config.hpp"
#include "pipeline/linking/relink.hpp"
#include "store/entry_tables.hpp"
#include "store/exports/output_file.hpp"
#include "store/exports/postgres/connection.hpp"
#include "store/exports/subject.hpp"

namespace rolecall::cli {
namespace {

void check_usage(const Arguments& arguments) {
    // Before any message can quote it, and its password.
    for (const auto* option : {"ID", "--output", "--since", "--subject", "--schema"}) {
        if (std::ranges::any_of(arguments.list(option),
                                [](const auto& typed) { return typed.find("://") != typed.npos; })) {
            throw Error("a database's URL goes after --to.");
        }
    }
    arguments.refuse_together("--to",
                              {"--all", "--since", "ID", "--format", "--output", "--verbatim", "--table", "--subject"},
                              "a database is given the accepted records, and whatever changed");
    arguments.refuse_together("--subject", {"--since", "ID", "--verbatim", "--table"}, "the report holds everything");
    arguments.refuse_together("--since", {"ID"}, "a cursor stands for the whole workspace");
    if (arguments.has("--subject") && arguments.text("--format").value_or("jsonl") != "jsonl") {
        throw Error("--subject writes JSON alone, as a table could not hold everything. Leave out --format.");
    }
    if (arguments.has("--schema") && !arguments.has("--to")) {
        throw Error("--schema names a schema in the database of --to. Give both.");
    }
}

std::vector<std::string> format_names() {
    std::vector<std::string> names(export_formats.size());
    std::ranges::transform(export_formats, names.begin(), &NamedFormat::name);
    return names;
}

std::vector<std::string> table_names() {
    std::vector<std::string> names{"roles"};
    std::ranges::transform(entry_tables(), std::back_inserter(names), &EntryTable::name);
    return names;
}

std::optional<std::string> output_path(const Arguments& arguments) {
    const auto path = arguments.text("--output");
    return path == "-" ? std::nullopt : path;
}

/// As named, else as the file's name says.
ExportFormat format_of(const Arguments& arguments) {
    const auto named = arguments.text("--format");
    const std::string file = fold(valid_utf8(output_path(arguments).value_or("")));
    std::optional<ExportFormat> format;
    for (const auto& known : export_formats) {
        if (named ? known.name == *named : file.ends_with(known.extension)) {
            format = known.format;
        }
    }
    const std::string ending = std::filesystem::path(file).extension();
    if (!format && !ending.empty() && !ending.ends_with("json")) {
        throw Error(fmt::format("no format ends in {}. Rename the file, or add --format {}.", ending,
                                in_words(format_names())));
    }
    return format.value_or(ExportFormat::jsonl);
}

void print_export(std::string_view bytes) {
    static const bool is_for_a_person = Terminal(stdout).is_live();
    print(is_for_a_person ? printable(boost::erase_all_copy(std::string(bytes), "\r")) : bytes);
}

void relink_all(const Workspace& workspace, Store& store) {
    Reference reference(workspace.reference_file());
    relink_stale(store, reference);
}

void relink_some(const Workspace& workspace, Store& store, const Ids& ids) {
    Reference reference(workspace.reference_file());
    for (const auto& id : ids) {
        with_current_links(store, reference, store.load(id));
    }
}

void write_output(const Arguments& arguments, const std::function<void(const Sink&)>& write) {
    if (const auto path = output_path(arguments)) {
        OutputFile file(outside_workspace(*path, arguments));
        write([&](std::string_view bytes) { file.write(bytes); });
        file.commit();
    } else {
        write(print_export);
    }
}

std::string export_file(const Arguments& arguments, const Workspace& workspace, Store& store) {
    ExportRequest request{.format = format_of(arguments),
                          .all = arguments.has("--all"),
                          .since = arguments.text("--since"),
                          .verbatim = arguments.has("--verbatim"),
                          .table = arguments.text("--table").value_or("")};
    for (const auto* option : {"--verbatim", "--table"}) {
        if (arguments.has(option) && request.format != ExportFormat::csv) {
            throw Error(fmt::format("{} is for CSV. Add --format csv, or leave it out.", option));
        }
    }
    if (request.format == ExportFormat::xlsx && !output_path(arguments) && Terminal(stdout).is_live()) {
        throw Error("a workbook cannot be shown on a terminal. Add --output roles.xlsx.");
    }
    for (const auto& typed : arguments.list("ID")) {
        request.ids.push_back(store.find_one(typed).record.id);
    }
    ExportSummary summary;
    write_output(arguments, [&](const Sink& sink) {
        if (request.ids.empty()) {
            relink_all(workspace, store);
        } else {
            relink_some(workspace, store, {request.ids.begin(), request.ids.end()});
        }
        summary = export_records(store, request, sink);
    });
    return summary_text(summary, request);
}

/// Some teams use the address as the id, so it may be both.
Subject subject_named(Store& store, const std::string& typed) {
    if (!has_email_shape(typed) && store.with_external_id(trim(typed)).empty()) {
        throw Error(fmt::format(
            "\"{}\" is not an email address, and no file has it as its external id. Case and leading zeros count.",
            typed));
    }
    Subject subject = find_candidate(store, typed);
    if (has_email_shape(typed)) {
        Subject by_address = find_subject(store, typed);
        subject.own.merge(by_address.own);
        subject.doubtful.merge(by_address.doubtful);
        std::erase_if(subject.doubtful, [&](const std::string& id) { return subject.own.contains(id); });
    }
    return subject;
}

std::string export_subject(const Arguments& arguments, const Workspace& workspace, Store& store) {
    const std::string typed = *arguments.text("--subject");
    const Subject subject = subject_named(store, typed);
    write_output(arguments, [&](const Sink& sink) {
        relink_some(workspace, store, subject.own);
        sink(json_text(subject_report(workspace, store, typed, subject.own)) + '\n');
    });
    return summary_text(subject, store);
}

bool has_content(const std::filesystem::path& file) {
    return std::filesystem::is_regular_file(file) && !std::filesystem::is_empty(file);
}

ExitStatus run_export(const Arguments& arguments) {
    check_usage(arguments);
    // A new workspace would say that nothing is held on the person, or empty the last export.
    const bool needs_records = arguments.has("--subject") || has_content(output_path(arguments).value_or(""));
    const Workspace workspace = needs_records ? arguments.existing_workspace() : arguments.workspace();
    Store store(workspace);
    std::string summary;
    if (const auto url = arguments.text("--to")) {
        if (read_config(workspace.config_file()).offline && !postgres::is_on_this_machine(*url)) {
            throw Error(
                "the workspace's config.toml says offline = true, so --to takes only a database at localhost or on a "
                "socket. Nothing was sent. Export to a file, or take that line out.");
        }
        Reference reference(workspace.reference_file());
        relink_stale(store, reference);
        summary =
            summary_text(sync_to_postgres(store, *url, arguments.text("--schema").value_or("rolecall"), reference));
    } else {
        summary = (arguments.has("--subject") ? export_subject : export_file)(arguments, workspace, store);
    }
    tell(summary);
    return ExitStatus::done;
}

const Listed export_command({
    .name = "export",
    .summary = "Write the accepted records to a file, or to an HR database",
    .options = {{.name = "ID", .help = "Only these records, by id, id prefix or path", .many = true},
                {"--format", "What to write (default: by the extension of --output, else jsonl)", "FORMAT",
                 format_names()},
                {"--output", "Replace this file atomically (default: standard output)", "FILE"},
                {"--all", "Add the records that await review, failed, were rejected or were superseded"},
                {"--since", "Only what changed after a cursor or a UTC time, withdrawals included", "WHEN"},
                {"--verbatim", "CSV for a program: no byte-order mark, and no ' before text that looks like a formula"},
                {"--table", "For CSV, the table to write (default: roles)", "NAME", table_names()},
                {"--to", "Bring a PostgreSQL database up to date", "URL"},
                {"--schema", "The schema in that database (default: rolecall)", "NAME"},
                {"--subject",
                 "All that is held on the person with this email address or external id, and who was given it", "WHO"}},
    .examples = {"rolecall export --output roles.xlsx", "rolecall export --format csv --since 2026-03-01",
                 "rolecall export --format json-resume cvs/okafor.pdf > okafor.json",
                 "PGPASSWORD=... rolecall export --to postgresql://loader@db.example.com/hr",
                 "rolecall export --subject maya@example.com --output maya.json"},
    .run = run_export,
});

}  // namespace
}  // namespace rolecall::cli

#include "search/match.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/parse_file.hpp"
#include "cli/ranking_table.hpp"
#include "pipeline/jobs/read_job.hpp"
#include "search/search_json.hpp"
#include "search/workbook.hpp"
#include "store/exports/output_file.hpp"

namespace rolecall::cli {
namespace {

bool has_extension(const std::filesystem::path& path, std::string_view extension) {
    return fold(path.extension().string()) == extension;
}

search::Requirements saved_requirements(const std::string& path) {
    constexpr std::uintmax_t longest_file = 1'000'000;
    if (std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) > longest_file) {
        throw search::BadRequest("a file of requirements may have 1 MB.");
    }
    const auto list = parse_json(decode_text(read_file(path)));
    if (!list) {
        throw search::BadRequest("it is not JSON. Look for a missing or extra comma, or curly quotation marks.");
    }
    return search::requirements_from_json(*list);
}

search::Requirements described_requirements(const std::string& path, const Arguments& arguments, Reference& reference) {
    const ParseResult parsed = parse_file(path, arguments);
    if (const auto* failure = std::get_if<ParseFailure>(&parsed)) {
        throw search::BadRequest(failure->message);
    }
    const auto& job = std::get<Document>(parsed);
    if (arguments.has("--model")) {
        const ServiceRequest request{.model = arguments.text("--model"), .budget = arguments.dollars("--budget")};
        EventLoop loop(1);
        Services services(request, arguments.workspace());
        if (services.model()) {
            return read_job_with_model(job, services, loop);
        }
        tell("The job description is read offline, as --model built-in or the workspace's config.toml says.\n");
    }
    return search::read_requirements(job, reference);
}

search::Requirements requirements_of(const Arguments& arguments, Reference& reference) {
    const std::string path = arguments.text("JOB_FILE").value();
    try {
        return has_extension(path, ".json") ? saved_requirements(path)
                                            : described_requirements(path, arguments, reference);
    } catch (const search::BadRequest& refused) {
        throw Error(fmt::format("{}: {}", path, refused.what()));
    }
}

void write_whole(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

/// One to a line, for editing.
std::string requirements_file(const search::Requirements& requirements) {
    std::vector<std::string> lines;
    std::ranges::transform(search::to_json(requirements), std::back_inserter(lines), json_text);
    return fmt::format("[\n  {}\n]\n", fmt::join(lines, ",\n  "));
}

ExitStatus run_match(const Arguments& arguments) {
    for (const auto& [option, extension] : {std::pair("--save", ".json"), {"--output", ".xlsx"}}) {
        if (const auto path = arguments.text(option); path && !has_extension(*path, extension)) {
            throw Error(fmt::format("{} takes a file whose name ends in {}.", option, extension));
        }
    }
    const auto limit =
        static_cast<std::size_t>(arguments.number("--limit", {.most = search::longest_shortlist}).value_or(10));
    const Workspace workspace = arguments.existing_workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const auto requirements = requirements_of(arguments, reference);
    if (const auto path = arguments.text("--save")) {
        write_whole(*path, requirements_file(requirements));
    }
    const auto shortlist = search::match(store, reference, {requirements, arguments.has("--all"), limit});
    if (const auto path = arguments.text("--output")) {
        write_whole(*path, search::workbook_of(shortlist));
    }
    const bool is_json = wants_json_lines(arguments);
    (is_json ? tell : print)(requirements_text(requirements));
    for (std::size_t rank = 1; const auto& each : shortlist.matches) {
        print(is_json ? json_text(to_json(each)) + '\n' : match_text(each, rank++, Terminal(stdout)));
    }
    tell(fmt::format(
        "Ranked {}.{}\n", counted(shortlist.ranked, "record"),
        shortlist.left_out > 0 ? fmt::format(" Left out {} not accepted, which --all adds.", shortlist.left_out) : ""));
    return ExitStatus::done;
}

const Listed match_command({
    .name = "match",
    .summary = "Rank the accepted records against a job description, with reasons",
    .options = {{.name = "JOB_FILE",
                 .help = "A job description in any format that a CV may have, or requirements from --save",
                 .required = true},
                {"--limit", "How many to show (default: 10)", "N"},
                {"--all", "Add the records that are not accepted"},
                {"--save", "Write the requirements to a .json file, to edit, weigh and match again", "FILE"},
                {"--output", "Also write the shortlist to an .xlsx file", "FILE"},
                {"--model", "Have a model read the job description: claude or a model's id. No CV is sent", "MODEL"},
                {"--budget", "Stop before that could cost more than this", "USD"},
                ocr_language_option,
                json_lines_option},
    .examples = {"rolecall match job.pdf --all --save job.json", "rolecall match job.json --output shortlist.xlsx"},
    .run = run_match,
});

}  // namespace
}  // namespace rolecall::cli

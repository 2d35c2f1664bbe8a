#include <fmt/core.h>

#include "base/files.hpp"
#include "cli/parse_file.hpp"
#include "documents/document_json.hpp"
#include "documents/plain_text.hpp"
#include "pipeline/batch/container_inputs.hpp"
#include "pipeline/run_flags.hpp"

namespace rolecall::cli {

ParseResult parse_file(const std::filesystem::path& path, const Arguments& arguments) {
    const std::string language = arguments.text("--ocr-language").value_or("");
    check_ocr_language(language);
    if (std::filesystem::is_regular_file(path) && std::filesystem::file_size(path) > max_file_bytes) {
        return file_too_large();
    }
    const std::string bytes = read_file(path);
    const auto scratch = arguments.workspace().scratch();
    sweep_scratch(scratch);
    const ParseOptions options{.scratch = scratch, .ocr_language = language};
    if (is_mail(bytes, path) && std::filesystem::is_regular_file(path)) {
        const auto files = find_inputs({path}, arguments.workspace_path()).files;
        const Content content = files.size() == 1 ? PlaceReader().read(files.front().place) : Content(ParseFailure());
        if (const auto* only_cv = std::get_if<std::string>(&content)) {
            return parse_document(*only_cv, options);
        }
    }
    return parse_document(bytes, options);
}

namespace {

void warn(const std::string& path, std::string_view message) {
    tell(fmt::format("rolecall: {}: {}\n", path, message));
}

ExitStatus run_parse(const Arguments& arguments) {
    arguments.refuse_together("--json", {"--plain"}, "each is a whole output");
    const std::string path = arguments.text("FILE").value();
    const ParseResult result = parse_file(path, arguments);
    if (arguments.has("--json")) {
        print(json_text(to_json(result)) + '\n');
    }
    if (const auto* failure = std::get_if<ParseFailure>(&result)) {
        warn(path, failure->message);
        return ExitStatus::failed;
    }
    const auto& document = std::get<Document>(result);
    if (!arguments.has("--json")) {
        print(arguments.has("--plain") ? plain_text(document) : numbered_text(document));
    }
    for (const auto& flag : document_flags(document)) {
        warn(path, flag.message);
    }
    return ExitStatus::done;
}

const Listed parse_command({
    .name = "parse",
    .summary = "Print a CV's text as the numbered lines that a reader sees",
    .options = {cv_file_option,
                {"--plain", "Print the text alone"},
                {"--json", "Print the lines with their pages, boxes and styles"},
                ocr_language_option},
    .examples = {"rolecall parse cv.pdf", "rolecall parse --plain --ocr-language ces scan.jpg"},
    .run = run_parse,
});

}  // namespace
}  // namespace rolecall::cli

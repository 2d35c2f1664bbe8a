#include "documents/parse.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "documents/document_json.hpp"
#include "documents/format.hpp"
#include "documents/installation.hpp"
#include "documents/mailbox.hpp"
#include "documents/request.hpp"
#include "documents/scratch.hpp"
#include "documents/warm_worker.hpp"

namespace rolecall {
namespace {

/// A busy machine may give a worker a small share of a core.
constexpr int wall_seconds_per_cpu_second = 4;

int cpu_seconds(Worker worker, const ParseOptions& options) {
    return options.cpu_seconds.value_or(worker == Worker::ocr ? 6 * max_pages : 30);
}

Worker first_worker(Format format) {
    if (format == Format::pdf) {
        return Worker::pdf;
    }
    return is_picture(format) ? Worker::ocr : Worker::markup;
}

/// Empty where the worker is not installed.
std::optional<Exit> run_worker(Worker worker, std::string_view bytes, const ParseOptions& options,
                               Request request = {}) {
    const auto program = find_worker(worker);
    if (!program) {
        return std::nullopt;
    }
    request.seconds = cpu_seconds(worker, options);
    request.ocr_language = options.ocr_language;
    request.for_review = options.for_review;
    // OpenMP makes Tesseract nine times as costly on a busy machine.
    Launch launch{.arguments = {*program, "--serve"},
                  .environment = {"OMP_THREAD_LIMIT=1"},
                  .input = bytes,
                  .deadline = std::chrono::seconds(request.seconds * wall_seconds_per_cpu_second),
                  .stop = options.stop};
    for (const char* name : {"PATH", "TESSDATA_PREFIX"}) {
        if (const char* value = std::getenv(name)) {
            launch.environment.push_back(fmt::format("{}={}", name, value));
        }
    }
    if (!request.scratch.empty()) {
        launch.environment.push_back("TMPDIR=" + request.scratch);  // For a worker that has yet to start.
    }
    return run_on_warm_worker(launch, to_message(request));
}

ParseResult result_of(const Exit& exit, int seconds) {
    if (exit.late || exit.signal == SIGXCPU) {
        return ParseFailure{
            ParseFault::parser_timeout,
            fmt::format("Reading the file took more than the {} s allowed. Save it again as PDF or DOCX.", seconds)};
    }
    std::string cause =
        exit.signal != 0 ? fmt::format("signal {}", exit.signal) : fmt::format("status {}", exit.status);
    if (exit.status == 0) {
        try {
            return parse_result_from_json(parse_json(exit.output).value());
        } catch (const std::exception&) {
            cause = "an answer that makes no sense";
        }
    }
    return ParseFailure{
        ParseFault::parser_crashed,
        fmt::format("The parser ended with {}. If the file opens, save it again as PDF or DOCX.", cause)};
}

ParseFailure missing_program(const Missing& missing) {
    return {ParseFault::missing_program, missing.message()};
}

/// Empty for a file that must be converted first.
std::optional<ParseResult> read_as_it_is(std::string_view bytes, const ParseOptions& options) {
    Worker worker = first_worker(format_of(bytes));
    auto exit = run_worker(worker, bytes, options);
    if (exit && worker == Worker::markup && exit->status == needs_conversion_status) {
        return std::nullopt;
    }
    if (exit && worker != Worker::ocr && exit->status == needs_ocr_status) {
        worker = Worker::ocr;
        exit = run_worker(worker, bytes, options);
    }
    return exit ? result_of(*exit, cpu_seconds(worker, options)) : missing_program(missing_worker(worker));
}

ParseResult read_converted(std::string_view bytes, const ParseOptions& options) {
    if (!find_libreoffice()) {
        return missing_program(missing_libreoffice());
    }
    const ScratchFolder scratch(options.scratch);
    const auto exit = run_worker(Worker::office, bytes, options, {.scratch = scratch.path()});
    if (!exit) {
        return missing_program(missing_worker(Worker::office));
    }
    if (exit->status == 0 && format_of(exit->output) == Format::zip) {
        if (auto result = read_as_it_is(exit->output, options)) {
            return std::move(*result);
        }
    }
    // LibreOffice does not tell a file that it cannot read from a copy that it cannot write.
    if (constexpr std::uintmax_t room = 20'000'000; std::filesystem::space(scratch.path()).available < room) {
        return ParseFailure{ParseFault::parser_crashed,
                            "The workspace's disk is too full for LibreOffice. Free some space."};
    }
    if (exit->status == unfit_worker_status) {
        return ParseFailure{ParseFault::missing_program,
                            fmt::format("LibreOffice does not start: {} again.", missing_libreoffice().remedy)};
    }
    return result_of(*exit, cpu_seconds(Worker::office, options));
}

const char* converted_route(Format format) {
    if (format == Format::zip) {
        return "odt";
    }
    return format == Format::rtf ? "rtf" : "doc";
}

ParseResult parse_in_worker(std::string_view bytes, const ParseOptions& options) {
    if (bytes.empty()) {
        return ParseFailure{ParseFault::empty_file, "The file is empty. Ask for it again."};
    }
    if (bytes.size() > max_file_bytes) {
        return file_too_large();
    }
    if (auto result = read_as_it_is(bytes, options)) {
        return std::move(*result);
    }
    ParseResult result = read_converted(bytes, options);
    std::visit([&](auto& either) { either.route = converted_route(format_of(bytes)); }, result);
    return result;
}

}  // namespace

void check_ocr_language(std::string_view language) {
    for (const auto code : language.empty() ? std::vector<std::string_view>{} : split(language, '+')) {
        // "pol", or with a variant "chi_sim".
        if (code.substr(0, code.find('_')).size() != 3 ||
            code.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string_view::npos) {
            throw Error(fmt::format(
                "\"{}\" is no OCR language: give Tesseract's three-letter code, such as ita or pol.", code));
        }
        if (!find_ocr_data(code)) {
            throw Error(fmt::format("cannot read scans in \"{}\": {}.", code, missing_ocr_data(code).remedy));
        }
    }
}

ParseResult parse_document(std::string_view bytes, const ParseOptions& options) {
    if (!is_message(bytes) && !is_mailbox(bytes)) {
        return parse_in_worker(bytes, options);
    }
    const Unpacked unpacked = unpack_container(bytes);
    const auto* parts = std::get_if<ContainerParts>(&unpacked);
    if (parts == nullptr) {
        return std::get<ParseFailure>(unpacked);
    }
    if (parts->size() > 1) {
        return ParseFailure{
            ParseFault::unsupported_format,
            "The file is mail with several parts. Give it to `extract` by itself, which accounts for each."};
    }
    return parts->front().failure ? *parts->front().failure : parse_in_worker(parts->front().bytes, options);
}

Unpacked unpack_container(std::string_view bytes) {
    if (bytes.size() > max_file_bytes) {
        return file_too_large();
    }
    const auto exit = run_worker(Worker::mail, bytes, {});
    if (!exit) {
        return missing_program(missing_worker(Worker::mail));
    }
    try {
        return parts_from_answer(exit->output);
    } catch (const std::exception&) {
        const bool is_late = exit->late || exit->signal == SIGXCPU;
        return ParseFailure{is_late ? ParseFault::parser_timeout : ParseFault::parser_crashed,
                            fmt::format("The parser {} on this message or archive. Save its files, and extract those.",
                                        is_late ? "ran out of time" : "failed")};
    }
}

ParseFailure file_too_large() {
    return {ParseFault::too_large,
            fmt::format("The file is larger than {} MB. Ask for a smaller copy.", max_file_bytes / 1'000'000)};
}

std::optional<std::string> render_page(std::string_view bytes, int page, int pixels, const ParseOptions& options) {
    if (first_worker(format_of(bytes)) == Worker::markup || bytes.size() > max_file_bytes || page < 1) {
        return std::nullopt;
    }
    auto exit = run_worker(Worker::ocr, bytes, options, {.page = page, .pixels = std::clamp(pixels, 16, 4000)});
    if (!exit || exit->status != 0 || format_of(exit->output) != Format::jpeg) {
        return std::nullopt;
    }
    return std::move(exit->output);
}

}  // namespace rolecall

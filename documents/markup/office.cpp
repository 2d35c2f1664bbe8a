#include "documents/markup/office.hpp"

#include "base/files.hpp"
#include "documents/installation.hpp"
#include "documents/parse_error.hpp"
#include "documents/process.hpp"

namespace rolecall::markup {

std::string convert_to_docx(std::string_view bytes, std::string_view filter) {
    const auto program = find_libreoffice();
    if (!program) {
        throw ParseError(ParseFault::missing_program, missing_libreoffice().message());
    }
    const auto folder = std::filesystem::temp_directory_path();
    std::filesystem::current_path(folder);
    append_to_file("cv.in", bytes);
    // Runs that share a profile lose files, so each has a HOME of its own. The parent holds the deadline.
    const Exit exit = run_process(
        {.arguments = {*program, "--headless", "--norestore", "--nolockcheck", fmt::format("--infilter={}", filter),
                       "--convert-to", "docx:MS Word 2007 XML", "cv.in"},
         .environment = {"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + folder.string(), "TMPDIR=" + folder.string()},
         .deadline = std::chrono::hours(1),
         .own_group = false});
    if (exit.status != 0) {
        throw ParseError(ParseFault::parser_crashed,
                         "LibreOffice failed on the file. If it opens, save it again as PDF or DOCX.");
    }
    // It exits with 0 when it cannot read the file, or write its copy.
    if (!std::filesystem::exists("cv.docx")) {
        constexpr std::uintmax_t room_needed = 20'000'000;
        if (std::filesystem::space(folder).available < room_needed) {
            throw ParseError(ParseFault::parser_crashed,
                             "The workspace's disk is too full for LibreOffice. Free some space.");
        }
        throw damaged("document");
    }
    return read_file("cv.docx");
}

}  // namespace rolecall::markup

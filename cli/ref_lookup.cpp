#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <iostream>
#include <sstream>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"
#include "refdata/lookup_json.hpp"
#include "refdata/reference.hpp"

namespace rolecall::cli {
namespace {

/// The next lines of standard input, as UTF-8 with line feeds: all of a file, but one from a pipe, whose
/// writer may be waiting for the answer.
bool read_lines(std::string& text) {
    std::string bytes;
    if (!std::getline(std::cin, bytes)) {
        return false;
    }
    bytes += std::cin.eof() ? "" : "\n";
    // UTF-16, which has zero bytes, cannot be cut at a byte.
    if (std::filesystem::is_regular_file("/dev/stdin") || bytes.find('\0') != std::string::npos) {
        bytes.append(std::istreambuf_iterator(std::cin), {});
    }
    text = boost::replace_all_copy(decode_text(bytes), "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return true;
}

ExitStatus run_ref_lookup(const Arguments& arguments) {
    const auto kind = chosen_kind(arguments);
    const int limit = arguments.number("--limit").value_or(5);
    Reference reference(arguments.workspace().reference_file());
    const auto answer = [&](std::string_view query) {
        print(json_text(to_json(reference.lookup(kind, query, limit))) + '\n');
    };
    if (const auto name = arguments.text("NAME")) {
        answer(*name);
        return ExitStatus::done;
    }
    for (std::string text; read_lines(text);) {
        std::istringstream lines(text);
        for (std::string query; std::getline(lines, query);) {
            answer(query);
        }
    }
    return ExitStatus::done;
}

const Listed ref_lookup_command({
    .name = "ref lookup",
    .summary = "Print a name's match, if any, and its nearest candidates, as JSON",
    .options = {kind_option(),
                {"NAME", "Without it, one name per line of standard input"},
                {"--limit", "How many candidates for each name (default: 5)", "N"}},
    .examples = {"rolecall ref lookup organisations 'Deutsche Bahn AG'", "rolecall ref lookup titles < titles.txt"},
    .run = run_ref_lookup,
});

}  // namespace
}  // namespace rolecall::cli

#include "documents/worker/serve.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <iostream>

#include "base/text.hpp"
#include "documents/document_json.hpp"
#include "documents/parse_error.hpp"
#include "documents/worker/confine.hpp"
#include "documents/worker/forking.hpp"

namespace rolecall::worker {
namespace {

/// Each address once, and only those that lead to a page, a mailbox or a telephone.
std::vector<std::string> clean_links(const std::vector<std::string>& links) {
    constexpr std::size_t most_links = 200;
    constexpr std::size_t longest_link = 500;
    std::vector<std::string> kept;
    for (const auto& link : links) {
        const std::string target(trim(link));
        const auto has = [&](const char* start) { return boost::istarts_with(target, start); };
        const bool is_address = std::ranges::any_of(std::array{"http://", "https://", "www.", "mailto:", "tel:"}, has);
        // Spaces would let a link carry sentences that nobody sees.
        const bool is_plain =
            target.size() <= longest_link && printable(target) == target &&
            target.find_first_of(has("tel:") && target.size() < 30 ? "\t\n" : " \t\n") == std::string::npos;
        if (is_address && is_plain && kept.size() < most_links && std::ranges::find(kept, target) == kept.end()) {
            kept.push_back(target);
        }
    }
    return kept;
}

/// Hidden text may be meant for a model's eyes, so it leaves the worker only for a reviewer.
void trim_review_details(Document& document, bool for_review) {
    constexpr std::size_t most_passages = 100;
    constexpr std::size_t longest_passage = 2000;
    if (document.pages.empty() || (!for_review && std::ranges::none_of(document.pages, &Page::ocr))) {
        document.words.clear();
    }
    document.hidden.resize(for_review ? std::min(document.hidden.size(), most_passages) : 0);
    const auto clean = [](std::string& text) { text = printable(collapse_spaces(valid_utf8(text))); };
    for (auto& word : document.words) {
        clean(word.text);
    }
    for (auto& passage : document.hidden) {
        if (passage.text.size() > longest_passage) {
            passage.text.replace(std::min(passage.text.rfind(' ', longest_passage), longest_passage), std::string::npos,
                                 " …");
        }
        clean(passage.text);
        clean(passage.after);
    }
}

ParseResult answer(std::string_view bytes, const Request& request, const Parse& parse) {
    Document document;
    const auto failure = [&](const ParseError& error) {
        return ParseFailure{error.fault, error.what(), document.route};
    };
    try {
        parse(bytes, request, document);
    } catch (const ParseError& error) {
        return failure(error);
    } catch (const std::bad_alloc&) {
        return failure(
            {ParseFault::too_large, "The file needs more memory than a parser may have. Ask for a smaller copy."});
    }
    if (document.lines.empty()) {
        const bool tried_ocr = std::ranges::any_of(document.pages, &Page::ocr);
        return failure({ParseFault::no_text,
                        fmt::format("No {}text was found in the file{}. Ask for another copy.",
                                    document.hidden_words > 0 ? "visible " : "", tried_ocr ? ", even by OCR" : "")});
    }
    document.links = clean_links(document.links);
    document.hidden_words = std::min(document.hidden_words, max_measure);
    trim_review_details(document, request.for_review);
    return document;
}

/// Standard input is a file in memory, so its size is known.
std::string read_input() {
    std::string bytes(static_cast<std::size_t>(std::cin.seekg(0, std::ios::end).tellg()), '\0');
    std::cin.seekg(0).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

int run_job(const Request& request, int parent, const Parser& parser) {
    try {
        confine(request, parent);
        const std::string input = read_input();
        if (parser.convert) {
            std::cout << parser.convert(input);
        } else if (request.page > 0) {
            std::cout << parser.render(input, request);
        } else {
            std::cout << json_text(to_json(answer(input, request, parser.parse)));
        }
    } catch (const NeedsOcr&) {
        return needs_ocr_status;
    } catch (const NeedsConversion&) {
        return needs_conversion_status;
    } catch (const ParseError& error) {
        std::cout << json_text(to_json(ParseFailure{error.fault, error.what()}));
    } catch (const std::exception& error) {
        const auto cause = collapse_spaces(printable(error.what()));
        std::cout << json_text(
            to_json(ParseFailure{ParseFault::parser_crashed, fmt::format("The parser failed: {}.", cause)}));
    }
    std::cout.flush();
    return 0;
}

}  // namespace

int serve(std::span<char*> arguments, const Parser& parser) {
    std::ios::sync_with_stdio(false);
    if (arguments.size() != 2) {
        std::cerr << "rolecall starts this program itself. Try `rolecall parse FILE`.\n";
        return 2;
    }
    const auto run = [&](const std::string& request, int parent) {
        return run_job(request_from_message(request), parent, parser);
    };
    parser.host([&] { fork_for_each_job(run, parser.warm_up); });
    return 0;
}

}  // namespace rolecall::worker

// HTML with its CSS, Markdown or plain text.
#include "documents/markup/html.hpp"
#include "documents/markup/sight.hpp"
#include "documents/markup/text.hpp"
#include "fuzz/parsed_document.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

const Target html_target([](std::string_view bytes) {
    const std::string text = decode_text(bytes);
    Document document;
    markup::Pictures pictures([](const auto& /*picture*/) { return layout::PageWords{}; }, document);
    (markup::is_html(trim(text)) ? markup::read_html : markup::read_text)(text, pictures, document);
    markup::list_unsure_lines(document);
    require_parent_accepts(document);
});

}  // namespace
}  // namespace rolecall::fuzz

// A worker's answer, which is untrusted: whatever passes validation must be safe to read.
#include "documents/container.hpp"
#include "documents/document_json.hpp"
#include "fuzz/target.hpp"
#include "reader/marked_up.hpp"
#include "record/record_json.hpp"

namespace rolecall::fuzz {
namespace {

template <class Read>
auto validated(Read read) {
    try {
        return read();
    } catch (const std::exception& error) {
        throw Error(error.what());
    }
}

const Target answer_target([](std::string_view bytes) {
    if (bytes.starts_with('[')) {
        const std::string answer = to_answer(validated([&] { return parts_from_answer(bytes); }));
        require(to_answer(parts_from_answer(answer)) == answer);
        return;
    }
    const ParseResult result = validated([&] { return parse_result_from_json(json_in(bytes)); });
    require(to_json(parse_result_from_json(to_json(result))) == to_json(result));
    if (const auto* document = std::get_if<Document>(&result); document != nullptr && !document->lines.empty()) {
        require_sound(to_json(test::read_and_check(*document).record));
    }
});

}  // namespace
}  // namespace rolecall::fuzz

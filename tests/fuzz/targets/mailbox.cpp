// An mbox file, cut into messages.
#include <sstream>

#include "documents/mailbox.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

const Target mailbox_target([](std::string_view bytes) {
    if (!is_mailbox(bytes)) {
        throw Error("not a mailbox");
    }
    std::istringstream stream{std::string(bytes)};
    std::istringstream again{std::string(bytes)};
    std::int64_t end = 0;
    while (const auto message = next_message(stream)) {
        require(message->offset == end);
        end = stream.tellg();
        require(end > message->offset + std::ssize(message->bytes));
        // A batch finds a message again by its offset.
        require(next_message(again.seekg(message->offset)).value().bytes == message->bytes);
    }
    require(end == std::ssize(bytes));
});

}  // namespace
}  // namespace rolecall::fuzz

// A MIME or Outlook message, a mailbox or an archive, unpacked and handed to the parent process.
#include <mutex>
#include <set>

#include "documents/mail/unpacker.hpp"
#include "fuzz/target.hpp"
#include "record/partial_date.hpp"

namespace rolecall::fuzz {
namespace {

const Target container_target([](std::string_view bytes) {
    static std::once_flag set_up;
    std::call_once(set_up, mail::set_up_libraries);
    const ContainerParts parts = mail::unpack(bytes);
    std::set<std::string> names;
    for (const auto& part : parts) {
        require(part.failure || names.insert(part.name).second);
        require(part.sent.empty() || parse_iso_date(part.sent));
        require(part.role != PartRole::body || valid_utf8(part.bytes) == part.bytes);
    }
    const std::string answer = to_answer(parts);
    require(to_answer(parts_from_answer(answer)) == answer);
});

}  // namespace
}  // namespace rolecall::fuzz

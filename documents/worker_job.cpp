#include "documents/worker_job.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace rolecall {
namespace {

constexpr std::size_t longest_request = 32'000;
constexpr std::size_t descriptor_bytes = sizeof(WorkerJob::input_and_output);

struct Envelope {
    explicit Envelope(std::string& text) : part{text.data(), text.size()} {}

    iovec part;
    alignas(cmsghdr) std::array<char, CMSG_SPACE(descriptor_bytes)> control{};
    msghdr header{.msg_iov = &part, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = control.size()};
};

}  // namespace

bool send_job(int socket, WorkerJob job) {
    Envelope envelope(job.request);
    cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header);
    rights->cmsg_len = CMSG_LEN(descriptor_bytes);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(rights), job.input_and_output.data(), descriptor_bytes);
    return TEMP_FAILURE_RETRY(sendmsg(socket, &envelope.header, MSG_NOSIGNAL)) > 0;
}

std::optional<WorkerJob> receive_job(int socket) {
    WorkerJob job{std::string(longest_request, '\0')};
    Envelope envelope(job.request);
    const auto size = TEMP_FAILURE_RETRY(recvmsg(socket, &envelope.header, 0));
    const cmsghdr* rights = size > 0 ? CMSG_FIRSTHDR(&envelope.header) : nullptr;
    if (rights == nullptr) {
        return std::nullopt;
    }
    job.request.resize(static_cast<std::size_t>(size));
    std::memcpy(job.input_and_output.data(), CMSG_DATA(rights), descriptor_bytes);
    return job;
}

bool send_number(int socket, int number) {
    return TEMP_FAILURE_RETRY(send(socket, &number, sizeof number, MSG_NOSIGNAL)) > 0;
}

std::optional<int> receive_number(int socket) {
    int number = 0;
    return TEMP_FAILURE_RETRY(recv(socket, &number, sizeof number, 0)) > 0 ? std::optional(number) : std::nullopt;
}

}  // namespace rolecall

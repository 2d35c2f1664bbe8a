#include "documents/worker/forking.hpp"

#include <unistd.h>

#include "documents/process.hpp"
#include "documents/worker_job.hpp"

namespace rolecall::worker {

void fork_for_each_job(const std::function<int(const std::string& request, int parent)>& answer,
                       const std::function<void()>& warm_up) {
    const pid_t parent = getpid();
    int jobs = 0;
    while (const auto job = receive_job(STDIN_FILENO)) {
        if (++jobs == 2) {
            warm_up();
        }
        const auto [input, output] = job->input_and_output;
        const pid_t child = fork();
        if (child < 0) {
            return;
        }
        setpgid(child, 0);  // On both sides, as either may run first.
        if (child == 0) {
            dup2(input, STDIN_FILENO);
            dup2(output, STDOUT_FILENO);
        }
        close(input);
        close(output);
        if (child == 0) {
            _exit(answer(job->request, parent));
        }
        receive_number(STDIN_FILENO);
        send_number(STDIN_FILENO, end_process(child));
    }
}

}  // namespace rolecall::worker

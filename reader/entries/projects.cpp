#include "reader/entries/projects.hpp"

#include <algorithm>

namespace rolecall::builtin {
namespace {

bool is_bullet_under(const History& history, const Entry& job, const Entry& entry) {
    return history.spans[entry.anchor.span].in_bullet && !history.spans[job.anchor.span].in_bullet;
}

/// Whether a line "Projects" stands between the two.
bool is_listed_as_project(const History& history, const Entry& job, const Entry& entry) {
    constexpr int most_lines = 40;
    const int own = history.spans[entry.first].at.line;
    for (int line = own - 1; line > std::max(history.spans[job.last].at.line, own - most_lines); --line) {
        const Wording& wording = history.cv.wording(line);
        if (wording.has(HeadingTerm::projects) && wording.consists_of({HeadingTerm::projects, HeadingTerm::filler})) {
            return true;
        }
    }
    return false;
}

}  // namespace

Project as_project(const History& history, const std::vector<const Entry*>& jobs, const Entry& entry) {
    constexpr std::size_t most_jobs = 40;
    const Reading& reading = entry.choice.reading;
    const bool has_plain_title = reading.title && history.evidence[*reading.title].title >= strong;
    const bool is_nameless = !entry.title && (!entry.employer || entry.employer->hint == Hint::client);
    for (std::size_t back = 1; entry.range() != nullptr && back <= std::min(jobs.size(), most_jobs); ++back) {
        const Entry& job = *jobs[jobs.size() - back];
        if (job.has_project || !spans_over(*job.range(), *entry.range())) {
            continue;
        }
        if (entry.has_project || is_nameless ||
            ((is_bullet_under(history, job, entry) || is_listed_as_project(history, job, entry)) && !has_plain_title)) {
            return has_plain_title && entry.employer ? Project::likely : Project::sure;
        }
        if (reading.support < 0 && !has_plain_title) {
            return Project::likely;
        }
    }
    return Project::none;
}

bool may_be_engagement(const History& history, const Entry& job, const Entry& entry) {
    if (entry.range() == nullptr || !entry.title || !job.title || entry.type == EmploymentType::volunteer ||
        &history.section_of(job.first) != &history.section_of(entry.first) ||
        !spans_over(*job.range(), *entry.range())) {
        return false;
    }
    const bool has_bold_name = entry.title->look.bold || (entry.employer && entry.employer->look.bold);
    const bool has_clients = job.title->wording.has({WordTerm::self_employed, WordTerm::hired_out}) ||
                             (job.employer && job.employer->wording.has(WordTerm::self_employed));
    return has_clients || (job.title->look.bold && !has_bold_name) || is_bullet_under(history, job, entry);
}

}  // namespace rolecall::builtin

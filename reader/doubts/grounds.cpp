#include "reader/doubts/grounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string>

#include "reader/doubts/cut_names.hpp"
#include "reader/doubts/unexplained.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// Words that stand for an employer, or describe one, and do not name it.
bool is_no_name(const Entry& entry) {
    const Span& name = *entry.employer;
    const bool is_description = starts_lower_case(name.text) && name.text.find(' ') != std::string::npos &&
                                entry.title && !starts_lower_case(entry.title->text) && !has_legal_form(name) &&
                                !is_self_employment(name) && starts_lower_case(name.word(name.wording.size() - 1));
    return is_description || name.wording.starts_with(WordTerm::stand_in) ||
           (name.wording.is(HeadingTerm::other) && name.wording.size() == 1 && employer_evidence(name) < some_sign);
}

bool tells_of_promotion(const Span& name) {
    return holds_any(name.text, {"→", ">", "⇒", "➔", "➜", "►"}) || name.wording.has(CueTerm::promoted);
}

/// "Personal Trainer Diploma", "Employee of the Year", "Weiterbildung zur Buchhalterin".
bool may_be_no_job(const Wording& title) {
    return title.starts_with(WordTerm::no_job) ||
           (!title.ends_with(WordTerm::title) &&
            (title.ends_with(WordTerm::honour) ||
             (title.ends_with(WordTerm::degree) && !title.has(WordTerm::joining))) &&
            title.words().back().folded.size() > 3);
}

/// "Freelance Photographer, Weddings and Events".
bool may_be_own_field(const Entry& entry) {
    return entry.title && entry.title->wording.has(WordTerm::self_employed) && entry.employer->joint == Joint::comma &&
           employer_evidence(*entry.employer) < some_sign;
}

std::optional<std::string> lack_in_names(const History& history, const Entry& entry, const Witnesses& witnesses) {
    if (entry.agency && entry.title && !starts_lower_case(entry.title->text) &&
        (starts_lower_case(entry.agency->text) || entry.agency->wording.starts_with({WordTerm::stand_in}) ||
         entry.agency->wording.is(WordTerm::staffing))) {
        return fmt::format("\"{}\" was read as an agency, but names none.", entry.agency->text);
    }
    if (entry.employer && (is_no_name(entry) || may_be_own_field(entry))) {
        return fmt::format("\"{}\" was read as an employer, but names none.", entry.employer->text);
    }
    for (const auto& name : {entry.employer, entry.agency}) {
        if (name && reads_as_prose(name->text, name->wording)) {
            return fmt::format("\"{}\" was read as an employer, but reads as a sentence.", name->text);
        }
    }
    if (entry.employer && entry.employer->wording.has(WordTerm::licensor)) {
        return fmt::format("\"{}\" gives licences or certificates, so this may be one and no job.",
                           entry.employer->text);
    }
    const Terms placing{WordTerm::agency, WordTerm::staffing, WordTerm::consultancy};
    if (entry.employer && entry.agency && !entry.agency->wording.has(placing) && !entry.employer->is_labelled &&
        (entry.employer->wording.has(placing) || history.cv.wording(entry.agency->at.line).has(CueTerm::on_behalf))) {
        return fmt::format(R"("{}" was read as the client and "{}" as the agency, but it may be the other way round.)",
                           entry.employer->text, entry.agency->text);
    }
    if (!entry.title) {
        return std::nullopt;
    }
    const bool is_at_school = entry.employer && entry.employer->wording.has(WordTerm::school);
    const bool may_be_no_post = is_at_school && entry.title->wording.ends_with(WordTerm::no_post) &&
                                !entry.title->wording.starts_with(WordTerm::unit) &&
                                entry.title->wording.length_before(entry.title->wording.size(), WordTerm::title) < 2;
    const bool lists_titles =
        entry.anchor.ranges.size() > 1 && entry.title->text.find_first_of(",/") != std::string::npos;
    if (tells_of_promotion(*entry.title) || may_be_no_job(entry.title->wording) || may_be_no_post || lists_titles) {
        return fmt::format("\"{}\" may not be the title of one job.", entry.title->text);
    }
    if (entry.title->is_labelled && entry.title->wording.size() > 3 && title_evidence(*entry.title) < -1.5) {
        return fmt::format("\"{}\" is labelled as a title, but may be that of a report or a project.",
                           entry.title->text);
    }
    const bool has_title = has_own_title(history, entry);
    const bool has_employer = has_own_employer(history, entry);
    if (!has_title && witnesses.titles == 0 && !has_employer) {
        return fmt::format("Nothing shows that \"{}\" is a title.", entry.title->text);
    }
    if (!has_title && !has_employer && entry.choice.reading.support < 2 && entry.choice.reading.employer) {
        return fmt::format("Neither its words nor the other entries show that \"{}\" is a title.", entry.title->text);
    }
    return std::nullopt;
}

/// The only entry to give its names in this order may have an employer that sounds like a title.
bool may_be_reversed(const History& history, const Entry& entry, const Witnesses& witnesses) {
    const Reading& reading = entry.choice.reading;
    if (!reading.title || !reading.employer || has_own_employer(history, entry) || entry.title->wording.size() < 3 ||
        entry.title->wording.starts_with(WordTerm::rank)) {
        return false;
    }
    const Wording& title = entry.title->wording;
    const bool is_title_first = *reading.title < *reading.employer;
    return (is_title_first ? witnesses.titles_first : witnesses.employers_first) == 1 &&
           witnesses.titles_first + witnesses.employers_first > 2 &&
           !title.consists_of({WordTerm::title, WordTerm::rank, WordTerm::field, WordTerm::joining, WordTerm::grade});
}

/// "Coach, Redan Middle": what was joined on to the title opens with a name.
bool has_name_in_title(const History& history, const Entry& entry) {
    const auto own = entry.choice.reading.title;
    if (!own || !entry.title || entry.title->text.ends_with(history.spans[*own].text) ||
        !continues_line(history, *own + 1)) {
        return false;
    }
    const Span& tail = history.spans[*own + 1];
    return tail.is_name() && !tail.in_brackets &&
           (tail.wording.size() > 2 || tail.wording.has(WordTerm::organisation)) && !tail.wording.is_known(0) &&
           !tail.wording.has({WordTerm::title, WordTerm::unit}) && !tail.wording.ends_with(WordTerm::field);
}

bool has_employer_below_bullets(const History& history, const Entry& entry) {
    const Reading& reading = entry.choice.reading;
    if (!reading.title || !reading.employer || entry.employer->is_labelled) {
        return false;
    }
    const std::size_t head_end = std::max(*reading.title, entry.anchor.span);
    for (std::size_t index = head_end + 1; index < *reading.employer; ++index) {
        if (history.spans[index].in_bullet && !history.spans[head_end].in_bullet &&
            history.spans[index].last_line < entry.employer->at.line) {
            return true;
        }
    }
    return false;
}

/// More words after a dash than before it: "Assistant - Development of automation tools".
bool has_long_tail(const History& history, const Entry& entry) {
    const auto own = entry.choice.reading.title;
    return own && entry.title->wording.size() > std::max<std::size_t>(2 * history.spans[*own].wording.size(), 4) &&
           continues_line(history, *own + 1) && history.spans[*own + 1].joint == Joint::dash;
}

/// A second organisation directly under the employer, and set like it.
bool has_employer_below(const History& history, const Entry& entry, const Entry* next) {
    const std::size_t below = entry.last + 1;
    if (!entry.employer || below >= (next == nullptr ? history.spans.size() : next->first)) {
        return false;
    }
    const Span& span = history.spans[below];
    return span.at.line == entry.employer->last_line + 1 && span.look == entry.employer->look && !span.in_bullet &&
           !span.leads_prose && history.evidence[below].employer >= strong && !is_department(span) &&
           !span.wording.is_known(0);
}

std::optional<std::string> lack_in_layout(const History& history, const Entry& entry, const Witnesses& witnesses) {
    if (!entry.title) {
        return std::nullopt;
    }
    const auto kind = history.section_of(entry.first).kind;
    const bool has_other_heading =
        kind == SectionKind::other || kind == SectionKind::skills || kind == SectionKind::projects;
    if (has_other_heading && witnesses.under_unknown_heading > 0) {
        return fmt::format("\"{}\" stands apart from the other roles, under a heading that is not for work.",
                           entry.title->text);
    }
    if (may_be_reversed(history, entry, witnesses)) {
        return fmt::format("\"{}\" stands where the other entries have their employer.", entry.title->text);
    }
    if (has_employer_below_bullets(history, entry)) {
        return fmt::format("\"{}\" was read as the employer, but a description parts it from the title and the dates.",
                           entry.employer->text);
    }
    if (has_long_tail(history, entry)) {
        return fmt::format("\"{}\" may hold a description as well as a title.", entry.title->text);
    }
    if (has_name_in_title(history, entry)) {
        return fmt::format("\"{}\" may hold an employer as well as a title.", entry.title->text);
    }
    const auto is_rival = [&](std::size_t index) {
        return index < entry.choice.reading.title && !is_place_among(history.spans, index) &&
               history.spans[index].wording.size() > 2;
    };
    if (!has_own_title(history, entry) && std::ranges::any_of(entry.unread, is_rival)) {
        return fmt::format("\"{}\" is unlike a title, and words before it are in no role.", entry.title->text);
    }
    return std::nullopt;
}

/// Under "County Schools", both "Coach, Redan Middle" and "Teacher, Oak Elementary" name a site and no employer.
bool may_name_site(const History& history, const Entry& above, const Entry& entry) {
    if (!above.title || !above.employer || !entry.title || !entry.employer || above.range() == nullptr ||
        entry.range() == nullptr) {
        return false;
    }
    const auto is_beside_dates = [&](const Entry& each) {
        return each.title->at.line == history.spans[each.anchor.span].at.line;
    };
    const bool is_headed = above.employer->last_line < above.title->at.line && !above.employer->is_labelled;
    const bool trails_title =
        entry.employer->at.line == entry.title->at.line && entry.employer->at.begin > entry.title->at.begin;
    return is_headed && trails_title && is_beside_dates(above) && is_beside_dates(entry) && !entry.place &&
           above.title->look == entry.title->look && !has_legal_form(*entry.employer) &&
           entry.employer->hint == Hint::none && &history.section_of(above.first) == &history.section_of(entry.first) &&
           adjoin(*above.range(), *entry.range());
}

/// A job whose range holds those of the next two is as likely a consultancy above its clients.
bool may_head_clients(const History& history, const std::vector<const Entry*>& roles, std::size_t index) {
    const Entry& job = *roles[index];
    const auto lies_within = [&](std::size_t other) {
        if (other >= roles.size()) {
            return false;
        }
        const Entry& inner = *roles[other];
        return inner.range() != nullptr && inner.range()->shape != RangeShape::lone && inner.employer &&
               !inner.agency && inner.choice.reading.employer && inner.type == EmploymentType::unknown &&
               inner.employer->text != job.employer->text &&
               &history.section_of(inner.first) == &history.section_of(job.first) &&
               spans_over(*job.range(), *inner.range());
    };
    return job.range() != nullptr && job.employer && job.type != EmploymentType::volunteer && lies_within(index + 1) &&
           lies_within(index + 2);
}

}  // namespace

void doubt_grounds(const History& history, const std::vector<const Entry*>& roles, std::vector<Doubt>& doubts) {
    const Witnesses witnesses = witnesses_among(history, roles);
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const Entry& entry = *roles[index];
        const int line = history.spans[entry.anchor.span].at.line;
        if (auto lack = lack_in_names(history, entry, witnesses)) {
            doubts.push_back({line, std::move(*lack)});
        }
        if (auto lack = lack_in_layout(history, entry, witnesses)) {
            doubts.push_back({line, std::move(*lack)});
        }
        if (has_employer_below(history, entry, index + 1 < roles.size() ? roles[index + 1] : nullptr)) {
            const Span& span = history.spans[entry.last + 1];
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" could be a second employer, and is in no role.", span.text)});
        }
        doubt_unexplained(history, entry, witnesses, doubts);
        doubt_edges_of_names(history, entry, doubts);
        if (index > 0 && may_name_site(history, *roles[index - 1], entry)) {
            doubts.push_back({line, fmt::format(R"("{}" may be a part of "{}", which stands above.)",
                                                entry.employer->text, roles[index - 1]->employer->text)});
        }
        if (may_head_clients(history, roles, index)) {
            doubts.push_back({line, "The entries below lie within this job, and may be its clients or projects."});
        }
    }
}

}  // namespace rolecall::builtin

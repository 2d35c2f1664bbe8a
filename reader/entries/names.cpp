#include "reader/entries/names.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "reader/entries/title_tails.hpp"
#include "reader/spans/seams.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::array<std::pair<TypeTerm, EmploymentType>, 6> employment_types{
    {{TypeTerm::volunteer, EmploymentType::volunteer},
     {TypeTerm::internship, EmploymentType::internship},
     {TypeTerm::freelance, EmploymentType::freelance},
     {TypeTerm::contract, EmploymentType::contract},
     {TypeTerm::part_time, EmploymentType::part_time},
     {TypeTerm::full_time, EmploymentType::full_time}}};

/// A field, or one word that opens its part of the line.
bool may_open_list(const Span& span) {
    const Wording& wording = span.wording;
    return (wording.consists_of({WordTerm::field, WordTerm::rank}) && wording.ends_with(WordTerm::field)) ||
           (wording.size() == (wording.starts_with(WordTerm::rank) ? 2U : 1U) && span.joint != Joint::comma &&
            !is_place(span) && !is_remark(span) && !wording.has(WordTerm::employer));
}

class NameReader {
public:
    NameReader(const History& history, Entry& entry, std::size_t floor, std::size_t ceiling)
        : history_(history),
          spans_(history.spans),
          entry_(entry),
          reading_(entry.choice.reading),
          floor_(floor),
          ceiling_(ceiling) {}

    void read() {
        entry_.title = take(reading_.title);
        entry_.employer = take(reading_.employer);
        entry_.has_project = find(Hint::project).has_value();
        read_agency();
        if (entry_.title) {
            extend_title();
        }
        if (entry_.employer) {
            take_name_before_at();
            take_wrapped(*entry_.employer, *reading_.employer, entry_.title);
        }
        split_lone_name();
        read_place();
        read_type();
        for (std::size_t index = entry_.first; index <= entry_.last; ++index) {
            const Span& span = spans_[index];

            const bool is_explained = span.hint == Hint::former_name || span.hint == Hint::project || is_type(span) ||
                                      is_remark(span) || is_place(span);
            if (is_free(index) && !is_explained) {
                entry_.unread.push_back(index);
            }
        }
    }

private:
    bool is_free(std::size_t index) const {
        return index < ceiling_ && spans_[index].is_name() && !taken_.contains(index);
    }

    std::optional<Span> take(SpanIndex index) {
        if (!index) {
            return std::nullopt;
        }
        taken_.insert(*index);
        return spans_[*index];
    }

    SpanIndex find(Hint hint) const {
        for (std::size_t index = entry_.first; index <= entry_.last; ++index) {
            if (is_free(index) && spans_[index].hint == hint) {
                return index;
            }
        }
        return std::nullopt;
    }

    /// A builder's client is its customer, and the builder no agency.
    bool is_builders_client(const Span& firm) const {
        const bool is_in_building =
            firm.wording.has(WordTerm::building) ||
            (entry_.has_project && entry_.title && entry_.title->wording.has(WordTerm::building));
        return is_in_building && entry_.employer->is_labelled && firm.hint != Hint::agency &&
               !firm.wording.has({WordTerm::agency, WordTerm::staffing});
    }

    void read_agency() {
        entry_.agency = take(find(Hint::agency));
        if (!entry_.employer || entry_.agency) {
            return;
        }
        if (entry_.employer->hint == Hint::client) {
            entry_.agency = take(employer_of_client());
        } else if (const auto client = find(Hint::client)) {
            entry_.agency = std::exchange(entry_.employer, take(client));
        }
        if (entry_.agency && is_builders_client(*entry_.agency)) {
            entry_.employer = std::exchange(entry_.agency, std::nullopt);
        }
    }

    /// The best employer in the head, or on the lines just above it.
    SpanIndex employer_of_client() {
        SpanIndex best;
        std::size_t first = entry_.first;
        while (first > floor_ && spans_[first - 1].is_name() &&
               spans_[first - 1].at.line >= spans_[entry_.first].at.line - 2 &&
               spans_[first - 1].at.line >= history_.section_of(entry_.first).first_line) {
            --first;
        }
        for (std::size_t index = first; index <= entry_.last; ++index) {
            const bool is_apart = index < *reading_.employer || spans_[index].at.line != entry_.employer->at.line;
            const double least = best ? history_.evidence[*best].employer : 0;
            if (is_free(index) && is_apart && spans_[index].hint != Hint::client &&
                history_.evidence[index].employer > least) {
                best = index;
            }
        }
        entry_.first = std::min(entry_.first, best.value_or(entry_.first));
        return best;
    }

    void extend_title() {
        std::size_t last = *reading_.title;
        // "Monitoring, Evaluation and Learning Officer"
        const Span& title = spans_[last];
        if (ends_list(title) && is_free(last - 1) && may_open_list(spans_[last - 1])) {
            entry_.title = take(last - 1);
            append(*entry_.title, title);
        }
        while (entry_.title->text.size() < longest_name && is_free(last + 1) &&
               goes_with_title(history_, entry_, last + 1)) {
            append(*entry_.title, *take(++last));
        }
        if (is_free(last + 1) && spans_[last + 1].joint == Joint::after_bracket && entry_.title->text.ends_with(')') &&
            !is_place(spans_[last + 1])) {
            append(*entry_.title, *take(++last));
        }
        take_wrapped(*entry_.title, last, entry_.employer);
    }

    /// A name that wraps beside a date or in a table's cell goes on below in a look that nothing else there has.
    void take_wrapped(Span& name, std::size_t last, const std::optional<Span>& other) {
        std::size_t next = last + 1;
        if (next >= ceiling_ || (spans_[next].joint != Joint::cell && spans_[next].range == nullptr)) {
            return;
        }
        while (next < ceiling_ && (spans_[next].at.line == name.last_line || spans_[next].range != nullptr)) {
            ++next;
        }
        if (!is_free(next) || spans_[next].at.line != name.last_line + 1) {
            return;
        }
        const Span& span = spans_[next];
        const Line& line = history_.cv.line(span.at.line);
        const bool is_own_look = (name.look.bold || name.look.italic) && (!other || other->look != name.look);
        const bool is_own_column = span.is_labelled && span.hint == name.hint;
        if (line.box && line.gap_above <= 10 && span.look == name.look && (is_own_look || is_own_column) &&
            !span.in_bullet && name.text.size() >= 12 && !is_place_among(spans_, next) && !is_remark(span)) {
            append(name, *take(next));
            entry_.last = std::max(entry_.last, next);
        }
    }

    /// "The Lodge at Ashford" is one name where the title stands elsewhere.
    void take_name_before_at() {
        const std::size_t before = *reading_.employer - 1;
        Span& name = *entry_.employer;
        if (!entry_.title || name.joint != Joint::cue || name.hint != Hint::employer ||
            name.last_line != name.at.line || !is_free(before)) {
            return;
        }
        const Span& start = spans_[before];
        if (start.joint != Joint::cell || start.at.line != name.at.line || start.at.line == entry_.title->at.line ||
            start.at.end > name.at.begin || !start.wording.starts_with(WordTerm::article) ||
            name.wording.has(WordTerm::school)) {
            return;
        }
        name.lead = history_.cv.line(name.at.line).text.substr(start.at.end, name.at.begin - start.at.end);
        Span whole = *take(before);
        append(whole, name);
        name = std::move(whole);
    }

    void split_lone_name() {
        // In "Chef d'agence à la Mutuelle, Mbour" the second name is only a town.
        const bool may_be_town = entry_.title && entry_.employer && entry_.employer->joint == Joint::comma &&
                                 reading_.employer == *reading_.title + 1 &&
                                 history_.evidence[*reading_.employer].employer <= 1;
        if (entry_.title.has_value() == entry_.employer.has_value() && !may_be_town) {
            return;
        }
        const Span& name = entry_.title ? *entry_.title : *entry_.employer;
        if (name.is_labelled || is_career_break(name) || name.text.find_first_of("(,") != std::string::npos) {
            return;
        }
        if (auto parts = title_and_employer_in(name)) {
            entry_.guess = std::move(*parts);
        }
    }

    void read_place() {
        for (std::size_t index = entry_.first; index <= entry_.last; ++index) {
            if (!is_free(index) || !is_place_among(spans_, index) ||
                (entry_.place && spans_[index].joint != Joint::comma)) {
                if (entry_.place) {
                    return;
                }
            } else if (entry_.place) {
                append(*entry_.place, *take(index));
            } else {
                entry_.place = take(index);
            }
        }
    }

    void read_type() {
        for (const auto& [term, type] : employment_types) {
            for (std::size_t index = entry_.first; index <= entry_.last; ++index) {
                const Span& span = spans_[index];
                // A "Contract Manager" or a "Volunteer Coordinator" may well be on the staff.
                const bool is_subject =
                    span.wording.starts_with({TypeTerm::contract, TypeTerm::volunteer, TypeTerm::internship}) &&
                    span.wording.size() == 2 && span.wording.ends_with(WordTerm::overseer);
                const bool says = index == reading_.title
                                      ? !is_subject
                                      : is_type(span) || (span.in_brackets && span.hint == Hint::none);
                if (span.is_name() && says && span.wording.has(term)) {
                    entry_.type = type;
                    return;
                }
            }
        }
        if (history_.section_of(entry_.first).kind == SectionKind::volunteering) {
            entry_.type = EmploymentType::volunteer;
        }
    }

    const History& history_;
    const std::vector<Span>& spans_;
    Entry& entry_;
    const Reading& reading_;
    std::size_t floor_;
    std::size_t ceiling_;
    std::set<std::size_t> taken_;
};

}  // namespace

void read_names(const History& history, Entry& entry, std::size_t floor, std::size_t ceiling) {
    NameReader(history, entry, floor, ceiling).read();
}

}  // namespace rolecall::builtin

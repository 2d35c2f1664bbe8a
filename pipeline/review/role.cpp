#include "pipeline/review/role.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace rolecall {
namespace {

void mark(Role& role, const std::string& field) {
    std::erase(role.enriched_fields, field);
    if (std::ranges::count(role.corrected_fields, field) == 0) {
        role.corrected_fields.push_back(field);
    }
}

template <class Value>
void set(Role& role, const std::string& field, Value Role::* member, const Value& value) {
    if (role.*member != value) {
        role.*member = value;
        mark(role, field);
    }
}

void set_dates(Role& role, const RoleCorrection& correction, const TypedValues& values) {
    std::optional<Period> range;
    if (correction.start) {
        range = typed_range(*correction.start);
        set(role, "start", &Role::start, range ? range->start : values.date("start", *correction.start));
    }
    bool is_current = correction.is_current.value_or(role.is_current);
    if (range) {
        set(role, "end", &Role::end, range->end);
        is_current = range->is_open;
    } else if (correction.end) {
        set(role, "end", &Role::end, values.date("end", *correction.end));
        is_current = is_current || is_typed_open_end(*correction.end);
    }
    set(role, "is_current", &Role::is_current, is_current);
}

void set_values(Role& role, const RoleCorrection& correction, const TypedValues& values) {
    const auto set_text = [&](const std::string& field, Text Role::* member, const Typed& typed) {
        if (typed && typed != role.*member) {
            set(role, field, member, values.text(field, *typed));
        }
    };
    set_text("employer", &Role::employer, correction.employer);
    set_text("employer_via", &Role::employer_via, correction.employer_via);
    set_text("title", &Role::title, correction.title);
    set_text("location", &Role::location, correction.location);
    if (correction.description && correction.description != role.description) {
        set(role, "description", &Role::description, values.passage("description", *correction.description));
    }
    set_dates(role, correction, values);
    set(role, "employment_type", &Role::employment_type, correction.employment_type.value_or(role.employment_type));

    if (!role.employer && !role.title) {
        values.refuse("title", "A role needs a title or an employer.");
    }
    if (role.is_current && role.end) {
        values.refuse("end", "A role has an end or is current, but not both.");
    }
}

bool stands_in(const Text& value, const std::string& passage) {
    return value && padded_words(passage).find(padded_words(*value)) != std::string::npos;
}

/// The evidence has the heading's lines first.
auto end_of_heading(Role& role) {
    const std::size_t count = role.heading ? split(*role.heading, '\n').size() : 0;
    return role.evidence.begin() + static_cast<std::ptrdiff_t>(std::min(count, role.evidence.size()));
}

void drop_heading(Role& role) {
    role.evidence.erase(role.evidence.begin(), end_of_heading(role));
    role.heading.reset();
}

/// With no lines, the role is left with no passage of its own. Its description goes only if a reviewer says so.
void cite(Role& role, const std::vector<Line>& lines, int first, int last) {
    role.evidence.erase(end_of_heading(role), role.evidence.end());
    if (std::ranges::any_of(role.evidence,
                            [&](const Evidence& cited) { return cited.line >= first && cited.line <= last; })) {
        drop_heading(role);
    }
    role.raw.clear();
    for (int number = first; number <= last; ++number) {
        const Line& line = lines.at(number - 1);
        role.raw += (number == first ? "" : "\n") + line.text;
        role.evidence.push_back({number, line.page, line.box});
    }
    const auto is_cited = [&](std::string_view part) { return stands_in(std::string(part), role.raw); };
    if (role.dates_written && !std::ranges::all_of(split(*role.dates_written, '\n'), is_cited)) {
        role.dates_written.reset();
    }
}

/// Lines stay a role's evidence while they hold one of its names; `corrected_fields` says what they do not vouch for.
void drop_stale_evidence(Role& role, const Role& earlier) {
    if (std::tie(role.start, role.end, role.is_current) != std::tie(earlier.start, earlier.end, earlier.is_current)) {
        role.dates_written.reset();
        const auto is_as_read = [](const auto& date, const auto& former) {
            return date && date->month == 0 && date == former;
        };
        role.date_order_ambiguous &= is_as_read(role.start, earlier.start) || is_as_read(role.end, earlier.end);
    }
    if (role.employer != earlier.employer) {
        role.employer_domain.reset();
        std::erase(role.enriched_fields, "employer_domain");
        role.origin = role.origin == Origin::both && role.enriched_fields.empty() ? Origin::cv : role.origin;
    }
    const auto names = [](const Role& of) { return std::array{of.employer, of.employer_via, of.title}; };
    const auto holds_a_name = [&](const std::string& passage) {
        return std::ranges::any_of(names(role), [&](const Text& name) { return stands_in(name, passage); });
    };
    if (names(role) == names(earlier)) {
        return;
    }
    if (role.heading && !holds_a_name(*role.heading)) {
        drop_heading(role);
    }
    if (!role.heading && !holds_a_name(role.raw)) {
        cite(role, {}, 1, 0);
    }
}

void cite_chosen_lines(Role& role, const RoleCorrection& correction, const std::vector<Line>& lines,
                       const TypedValues& values) {
    const int first = correction.first_line.value_or(0);
    const int last = correction.last_line.value_or(0);
    if (first < 1 || last < first || static_cast<std::size_t>(last) > lines.size()) {
        values.refuse("first_line", fmt::format("Give a first and a last line, in order, from 1 to {}.", lines.size()));
        return;
    }
    cite(role, lines, first, last);
    mark(role, "evidence");
    role.origin = role.origin == Origin::enrichment ? Origin::both : role.origin;
}

void cite_heading(Role& role, int number, const std::vector<Line>& lines, const TypedValues& values) {
    if (number < 1 || static_cast<std::size_t>(number) > lines.size()) {
        values.refuse("heading_line", fmt::format("Give a line from 1 to {}.", lines.size()));
        return;
    }
    drop_heading(role);
    if (std::ranges::count(role.evidence, number, &Evidence::line) == 0) {
        const Line& line = lines[number - 1];
        role.heading = line.text;
        role.evidence.insert(role.evidence.begin(), Evidence{number, line.page, line.box});
    }
    mark(role, "evidence");
}

/// A new title has its seniority worked out afresh, unless the reviewer gives that too.
void set_seniority(Role& role, const Role& earlier, const Typed& typed) {
    if (role.title != earlier.title) {
        std::erase(role.corrected_fields, "seniority");
    }
    if (typed && (unless_empty(*typed) != role.seniority || role.title != earlier.title)) {
        role.seniority = unless_empty(*typed);
        mark(role, "seniority");
    }
}

struct LinkField {
    const char* name;
    ReferenceKind kind;
    Text Role::* text;
    std::optional<Link> Role::* link;
    LinkChoice RoleCorrection::* choice;
};

constexpr std::array link_fields{
    LinkField{"organisation", ReferenceKind::organisations, &Role::employer, &Role::organisation,
              &RoleCorrection::organisation},
    LinkField{"occupation", ReferenceKind::titles, &Role::title, &Role::occupation, &RoleCorrection::occupation}};

void choose_link(Role& role, const LinkField& field, const LinkChoice& choice, const Linker& linker,
                 const TypedValues& values) {
    const std::string id = choice.id.value_or("");
    const std::string member = fmt::format("{}_id", field.name);
    if (choice.keeps_alias && id.empty()) {
        values.refuse(member, "Choose the entry that this spelling is to mean.");
    }
    if (!choice.id) {
        return;
    }
    mark(role, field.name);
    auto& link = role.*field.link;
    link.reset();
    if (id.empty()) {
        return;
    }
    const auto entry = linker.find(field.kind, id);
    if (!entry) {
        values.refuse(member, fmt::format("None of the {} has this id.", name_of(field.kind)));
    } else if (!(role.*field.text)) {
        values.refuse(member, "There is no name to link. Fill that in first.");
    } else {
        link = Link{entry->id, entry->name, entry->list, Chooser::person};
    }
}

}  // namespace

Role corrected_role(const Role& earlier, const RoleCorrection& correction, const std::vector<Line>& lines,
                    const Linker& linker, const TypedValues& values) {
    Role role = earlier;
    set_values(role, correction, values);
    set_seniority(role, earlier, correction.seniority);
    drop_stale_evidence(role, earlier);
    if (correction.first_line || correction.last_line) {
        cite_chosen_lines(role, correction, lines, values);
    }
    if (correction.heading_line) {
        cite_heading(role, *correction.heading_line, lines, values);
    }
    for (const auto& field : link_fields) {
        if (role.*field.text != earlier.*field.text) {
            (role.*field.link).reset();
            std::erase(role.corrected_fields, field.name);
        }
        choose_link(role, field, correction.*field.choice, linker, values);
    }
    if (role == earlier) {
        return role;
    }
    role.confidence.reset();
    // Alone, so that no change to another role's links is put down to the reviewer.
    Record alone{.roles = {role}};
    linker.relink(alone);
    return alone.roles.front();
}

}  // namespace rolecall

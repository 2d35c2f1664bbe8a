// Public lists of occupations and skills. Each comes in several files, which add to one another.
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "refdata/formats.hpp"
#include "refdata/organisation_name.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {
namespace {

/// The text before and within a closing bracket, or the text and nothing.
std::pair<std::string, std::string> part_bracket(std::string_view text) {
    const auto open = text.rfind(" (");
    if (!text.ends_with(')') || open == std::string_view::npos) {
        return {std::string(text), ""};
    }
    return {std::string(text.substr(0, open)), std::string(text.substr(open + 2, text.size() - open - 3))};
}

/// The halves of "masculine/feminine". "Media planner/buyer" and "Lehrer/in" have none.
Words gendered_halves(std::string_view label) {
    label.remove_suffix(label.ends_with('/') ? 1 : 0);
    const auto parts = split(label, '/');
    const auto middle = parts.size() / 2;
    if (parts.size() % 2 != 0) {
        return {};
    }
    const auto cut = static_cast<std::size_t>(parts[middle].data() - label.data());
    const auto first = trim(label.substr(0, cut - 1));
    const auto second = trim(label.substr(cut));
    const bool are_alike = std::ranges::count(first, ' ') == std::ranges::count(second, ' ') && second.size() > 2 &&
                           (first.substr(0, 2) == second.substr(0, 2) || second.size() >= first.size());
    return are_alike ? Words{std::string(first), std::string(second)} : Words();
}

void add_esco_labels(std::string_view cell, NameType type, ReferenceKind kind, Entry& entry) {
    for (const auto line : split(cell, '\n')) {
        for (const auto part : split(line, '|')) {
            const auto label = trim(part);
            // "Python (computer programming)" is what a CV calls Python.
            const Words forms =
                kind == ReferenceKind::skills ? Words{part_bracket(label).first} : gendered_halves(label);
            entry.other_names.push_back({type, std::string(label)});
            for (const auto& form : forms) {
                entry.other_names.push_back({type, form});
            }
        }
    }
}

ReferenceKind kind_of_uri(std::string_view uri) {
    return uri.find("/skill/") == std::string_view::npos ? ReferenceKind::titles : ReferenceKind::skills;
}

ReferenceKind esco_kind(const TableRow& header, const TableRow& row) {
    return kind_of_uri(row[header.column("conceptUri")]);
}

/// ESCO's files do not name their language, so it goes by most of the descriptions so far.
bool is_english(std::string_view description) {
    return description.find(" and ") != std::string_view::npos || description.find(" the ") != std::string_view::npos ||
           description.find("They ") != std::string_view::npos;
}

std::function<Incoming(const TableRow&)> esco_reader(const TableRow& header) {
    return [uri = header.column("conceptUri"), label = header.column("preferredLabel"),
            alternatives = header.column("altLabels"), hidden = header.column("hiddenLabels"),
            group = header.column("iscoGroup"), code = header.column("code"),
            description = header.column("description"), english_lead = 0](const TableRow& row) mutable {
        const bool is_group = row[uri].find("/isco/") != std::string_view::npos;
        const auto kind = kind_of_uri(row[uri]);
        Entry entry{.id = std::string(row[uri]),
                    .list = is_group ? List::isco : List::esco,
                    .name = std::string(row[label]),
                    .code = std::string(row[is_group ? code : group])};
        add_esco_labels(row[label], NameType::name, kind, entry);
        add_esco_labels(row[alternatives], NameType::alias, kind, entry);
        add_esco_labels(row[hidden], NameType::search_term, kind, entry);
        english_lead += is_english(row[description]) ? 1 : -1;
        return Incoming{std::move(entry), english_lead > 0 ? Update::extend : Update::translate};
    };
}

ReferenceKind of_titles(const TableRow& /*header*/, const TableRow& /*row*/) {
    return ReferenceKind::titles;
}

ReferenceKind of_skills(const TableRow& /*header*/, const TableRow& /*row*/) {
    return ReferenceKind::skills;
}

std::function<Incoming(const TableRow&)> onet_title_reader(const TableRow& header) {
    const std::array others{header.column("Alternate Title"), header.column("Short Title"),
                            header.column("Reported Job Title"), header.column("Job Title")};
    return [others, code = header.column("O*NET-SOC Code"), title = header.column("Title")](const TableRow& row) {
        Entry entry{.id = std::string(row[code]),
                    .list = List::onet,
                    .name = std::string(row[title]),
                    .code = std::string(row[code].substr(0, row[code].find('.')))};
        for (const auto column : others) {
            // The bracket holds the short form, or the long one.
            if (const auto [before, within] = part_bracket(row[column]); before != "n/a") {
                entry.other_names.insert(entry.other_names.end(),
                                         {{NameType::alias, before}, {NameType::alias, within}});
            }
        }
        return Incoming{std::move(entry), Update::extend};
    };
}

/// What CVs write for "Adobe Systems Adobe Acrobat", "Salesforce software" and "Cascading style sheets CSS".
Words everyday_names(std::string_view example) {
    Words words = parted(example);
    if (words.size() > 1 && words.back() == "software") {
        words.pop_back();
    }
    const WordSpan all = words;
    if (all.size() < 3) {
        return {joined(all)};
    }
    const auto again = std::ranges::find(all.subspan(1), all.front());
    if (again != all.end()) {
        return {joined({again, all.end()})};
    }
    const auto spelled_out = all.first(all.size() - 1);
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto is_lower = [&](const std::string& word) { return std::ranges::none_of(word, is_capital); };
    if (std::ranges::all_of(all.back(), is_capital) &&
        (std::ranges::all_of(spelled_out.subspan(1), is_lower) ||
         initials_of(parted(folded_words(joined(spelled_out)))) == fold(all.back()))) {
        return {joined(spelled_out), all.back()};
    }
    return {joined(all)};
}

std::function<Incoming(const TableRow&)> onet_skill_reader(const TableRow& header) {
    // Release 30.3 renamed the column.
    const auto current = header.column("Workplace Example");
    return [example = current ? current : header.column("Example")](const TableRow& row) {
        // O*NET gives a skill no id.
        const auto name = collapse_spaces(row[example]);
        Entry entry{.id = "onet:" + name, .list = List::onet, .name = name};
        for (auto& alias : everyday_names(name)) {
            entry.other_names.push_back({NameType::alias, std::move(alias)});
        }
        return Incoming{std::move(entry)};
    };
}

}  // namespace

std::span<const TableFormat> taxonomy_formats() {
    static const std::array formats{
        TableFormat{{"conceptUri", "preferredLabel"}, esco_kind, esco_reader},
        TableFormat{{"O*NET-SOC Code", "Example", "Commodity Code"}, of_skills, onet_skill_reader},
        TableFormat{{"O*NET-SOC Code", "Workplace Example"}, of_skills, onet_skill_reader},
        TableFormat{{"O*NET-SOC Code", "Title", "Description"}, of_titles, onet_title_reader},
        TableFormat{{"O*NET-SOC Code", "Alternate Title"}, of_titles, onet_title_reader},
        TableFormat{{"O*NET-SOC Code", "Reported Job Title"}, of_titles, onet_title_reader},
        TableFormat{{"O*NET-SOC Code", "Job Title"}, of_titles, onet_title_reader}};
    return formats;
}

}  // namespace rolecall::refdata

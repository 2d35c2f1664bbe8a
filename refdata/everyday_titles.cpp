#include "refdata/everyday_titles.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "refdata/job_title.hpp"
#include "refdata/spelling.hpp"
#include "refdata/term_query.hpp"

namespace rolecall::refdata {
namespace {

std::vector<std::string_view> titles_in(std::string_view list) {
    auto titles = split(list, ',');
    std::ranges::transform(titles, titles.begin(), trim);
    std::erase(titles, "");
    return titles;
}

}  // namespace

const std::vector<EverydayTitles>& everyday_titles() {
    static const auto all = [] {
        std::vector<EverydayTitles> lines;
        for (const auto line : split(embedded_file(occupation_files(), "everyday_titles.txt"), '\n')) {
            if (!line.empty() && !line.starts_with('#')) {
                const auto sides = split(line, ':');
                const auto titles = split(sides.at(1), '|');
                lines.push_back({sides[0], titles_in(titles[0]), titles_in(titles.at(1))});
            }
        }
        return lines;
    }();
    return all;
}

std::optional<RowId> occupation_named(Catalogue& catalogue, std::string_view occupation) {
    auto names = catalogue.names_keyed(ReferenceKind::titles, key_of(ReferenceKind::titles, occupation));
    std::ranges::stable_sort(names, {}, [](const Filed& name) { return name.type != NameType::name; });
    const auto is_other = [&](const Filed& name) { return name.entry != names.front().entry; };
    if (names.empty() || (names.front().type != NameType::name && std::ranges::any_of(names, is_other))) {
        return std::nullopt;
    }
    return names.front().entry;
}

std::optional<RowId> occupation_meant(Catalogue& catalogue, std::string_view title) {
    static const auto occupations = [] {
        std::map<Words, std::string_view> by_stems;
        for (const auto& line : everyday_titles()) {
            for (const auto same : line.same) {
                by_stems.emplace(stems_of(title_words(same)), line.occupation);
            }
        }
        return by_stems;
    }();
    const auto found = occupations.find(stems_of(title_words(title)));
    return found == occupations.end() ? std::nullopt : occupation_named(catalogue, found->second);
}

}  // namespace rolecall::refdata

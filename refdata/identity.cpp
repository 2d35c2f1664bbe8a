#include "refdata/identity.hpp"

#include <algorithm>
#include <array>

#include "refdata/organisation_name.hpp"
#include "refdata/organisation_parts.hpp"
#include "refdata/spelling.hpp"

namespace rolecall::refdata {
namespace {

bool is_equal_name(ReferenceKind kind, std::string_view a, std::string_view b) {
    return key_of(kind, a) == key_of(kind, b) &&
           (kind != ReferenceKind::organisations || !forms_conflict(organisation_name(a), organisation_name(b)));
}

/// "Tech" for "Technology" and "Rail" for "Railways", but not "York" for "Yorkshire".
bool is_short_for(const std::string& stem, const std::string& word) {
    constexpr std::size_t shortest_stem = 3;
    const auto completes_it = [&](const char* ending) { return stem + ending == word; };
    return stem.size() >= shortest_stem && word.starts_with(stem) &&
           (is_generic(word) || std::ranges::any_of(std::array{"s", "ways", "lines"}, completes_it));
}

/// "Tern Air" may have become "Tern Airways Group plc", but not "Tern Leasing": a sorted list that is numbered afresh
/// gives an id to just such a neighbour.
bool is_respelling(std::string_view a, std::string_view b) {
    auto one = organisation_name(a);
    auto other = organisation_name(b);
    if (forms_conflict(one, other)) {
        return false;
    }
    Words& fewer = one.words.size() < other.words.size() ? one.words : other.words;
    Words& more = &fewer == &one.words ? other.words : one.words;
    while (more.size() > fewer.size() && is_descriptor(more.back())) {
        more.pop_back();
    }
    const auto is_cut_short = [](const std::string& x, const std::string& y) {
        return x == y || is_short_for(x, y) || is_short_for(y, x);
    };
    return fewer.size() > 1 && fewer.front() == more.front() && std::ranges::equal(fewer, more, is_cut_short);
}

}  // namespace

bool is_same_entry(Catalogue& catalogue, ReferenceKind kind, const Entry& entry, List list, const std::string& name) {
    // A register never gives an id out twice.
    if (list == entry.list && list != List::own) {
        return true;
    }
    const auto names = catalogue.texts(R"(
        WITH RECURSIVE since (name) AS (
            SELECT ?3 UNION SELECT later FROM renamings JOIN since ON earlier = name WHERE kind = ?1 AND id = ?2)
        SELECT name FROM since)",
                                       number(kind), entry.id, name);
    return std::ranges::any_of(names, [&](const std::string& known) {
        const auto has_name = [&](const auto& fits) {
            return fits(entry.name) || std::ranges::any_of(entry.other_names, fits, &Name::text);
        };
        const auto is_equal = [&](const std::string& text) { return is_equal_name(kind, known, text); };
        // If the list still has the old name, then that entry is the one that was meant.
        const auto bears_it = [&](const Filed& other) {
            return other.list == List::own && other.type == NameType::name && is_equal(other.text);
        };
        return has_name(is_equal) || (kind == ReferenceKind::organisations &&
                                      has_name([&](const std::string& text) { return is_respelling(known, text); }) &&
                                      std::ranges::none_of(catalogue.names_keyed(kind, key_of(kind, known)), bears_it));
    });
}

}  // namespace rolecall::refdata

#include "refdata/identity.hpp"

#include <algorithm>

#include "refdata/organisation_name.hpp"
#include "refdata/organisation_parts.hpp"
#include "refdata/spelling.hpp"

namespace rolecall::refdata {
namespace {

/// "Tern Air" may have become "Tern Airways Group plc", but not "Tern Leasing": a sorted list that is numbered afresh
/// gives an id to just such a neighbour.
bool is_respelling(ReferenceKind kind, std::string_view a, std::string_view b) {
    if (kind != ReferenceKind::organisations) {
        return key_of(kind, a) == key_of(kind, b);
    }
    auto one = organisation_name(a);
    auto other = organisation_name(b);
    if (forms_conflict(one, other)) {
        return false;
    }
    if (key_of(kind, a) == key_of(kind, b)) {
        return true;
    }
    Words& fewer = one.words.size() < other.words.size() ? one.words : other.words;
    Words& more = &fewer == &one.words ? other.words : one.words;
    while (more.size() > fewer.size() && is_descriptor(more.back())) {
        more.pop_back();
    }
    const auto is_cut_short = [](const std::string& x, const std::string& y) {
        constexpr std::size_t shortest_stem = 3;
        return x == y || (std::min(x.size(), y.size()) >= shortest_stem && (x.starts_with(y) || y.starts_with(x)));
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
        const auto is_known = [&](const Name& other) { return is_respelling(kind, known, other.text); };
        return is_known({.text = entry.name}) || std::ranges::any_of(entry.other_names, is_known);
    });
}

}  // namespace rolecall::refdata

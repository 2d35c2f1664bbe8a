// An organisation, title or skill as a list gives it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/enum_names.hpp"

namespace rolecall::refdata {

/// In order of rank. The numbers are stored, so a new list goes last.
BOOST_DEFINE_ENUM_CLASS(List, own, ror, gleif, companies_house, sec, esco, onet, isco, starter)

inline bool is_public(List list) {
    return list != List::own && list != List::starter;
}

/// The numbers are stored.
BOOST_DEFINE_ENUM_CLASS(NameType, name, alias, former_name, acronym, domain, curated, search_term)

/// A register's acronyms, tickers and hidden labels find an entry, but too often mean something else as well.
inline bool is_hint(NameType type) {
    return type == NameType::acronym || type == NameType::search_term;
}

/// Anything longer is prose: a team's list that holds it is refused, and a query finds nothing.
inline constexpr std::size_t longest_name_bytes = 1000;

struct Name {
    NameType type = NameType::alias;
    std::string text;

    bool operator==(const Name&) const = default;
};

struct Entry {
    std::string id;
    List list = List::own;
    std::string name{};
    std::vector<Name> other_names{};
    std::string country{};
    std::string domain{};
    std::string parent{};  ///< An id or a name.
    std::string status{};
    std::string code{};

    bool operator==(const Entry&) const = default;
};

/// What becomes of an entry that is already there.
enum class Update {
    replace,
    extend,     ///< It keeps its names, since its list comes in several files.
    translate,  ///< It also keeps the name that it is shown by, and its code.
};

}  // namespace rolecall::refdata

#include "search/query.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/mp11/algorithm.hpp>

#include "base/text.hpp"
#include "search/search.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

constexpr int deepest_query = 16;

Field field_named(const std::string& name) {
    if (const auto field = enum_named<Field>(fold(name))) {
        return *field;
    }
    std::vector<std::string_view> names;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Field>>([&](auto each) {
        if (each.value != Field::any) {
            names.emplace_back(each.name);
        }
    });
    throw BadRequest(fmt::format("{}: is no field. The fields are {}. To search for it as a word, put it in quotes.",
                                 name, fmt::join(names, ", ")));
}

/// The index has whole years, so it can answer no other bound truly.
int least_years_of(const Criterion& criterion, const std::string& sign, const std::string& number) {
    static const RE2 whole(R"(\d{1,2})");
    if ((criterion.field != Field::skill && criterion.field != Field::any) || terms_of(criterion.text).empty()) {
        throw BadRequest("only a skill has years, as in skill:python>=3.");
    }
    if (sign != ">=" && sign != "≥") {
        throw BadRequest(fmt::format(
            "a skill's years take >= and not {}. For fewer than 3, use skill:python NOT skill:python>=3.", sign));
    }
    if (!RE2::FullMatch(number, whole) || std::stoi(number) > most_skill_years) {
        throw BadRequest(fmt::format("a skill's years are a whole number up to {}.", most_skill_years));
    }
    return std::stoi(number);
}

class QueryParser {
public:
    explicit QueryParser(std::string_view typed) : rest_(typed.data(), typed.size()) {}

    Query any_of(Field field, int depth) {
        static const RE2 separator(R"(\s*OR\b)");
        if (depth > deepest_query) {
            throw BadRequest(fmt::format("a query may have {} brackets within one another.", deepest_query));
        }
        Query query{.kind = Query::Kind::any_of};
        do {
            add(query, all_of(field, depth));
        } while (RE2::Consume(&rest_, separator));
        return simplest(std::move(query));
    }

private:
    static bool is_empty(const Query& query) { return query.kind != Query::Kind::criterion && query.parts.empty(); }

    static void add(Query& whole, Query part) {
        if (!is_empty(part)) {
            whole.parts.push_back(std::move(part));
        }
    }

    static Query simplest(Query query) {
        if (query.parts.size() == 1) {
            return std::move(query.parts.front());
        }
        return query.parts.empty() ? Query() : std::move(query);
    }

    Query all_of(Field field, int depth) {
        static const RE2 filler(R"((?:\s|AND\b)*)");
        static const RE2 leftover_filler(R"((?:\s|AND\b|\))*)");
        static const RE2 end(R"(^(?:$|\)|OR\b))");
        static const RE2 negation(R"(NOT\b\s*|-)");
        Query query;
        while (RE2::Consume(&rest_, depth == 0 ? leftover_filler : filler) && !RE2::PartialMatch(rest_, end)) {
            bool is_negated = false;
            while (RE2::Consume(&rest_, negation)) {
                is_negated = !is_negated;
            }
            Query part = operand(field, depth);
            if (is_negated && !is_empty(part)) {
                part = {.kind = Query::Kind::none_of, .parts = {part}};
            }
            add(query, std::move(part));
        }
        return simplest(std::move(query));
    }

    Query operand(Field field, int depth) {
        static const RE2 label(R"((\pL[\pL_-]*):\s*)");
        static const RE2 url(R"((?i)^(?:[a-z]+://|mailto:|www\.))");
        static const RE2 opening(R"(\()");
        static const RE2 closing(R"(\))");
        static const RE2 phrase(R"re("([^"]*)"?)re");
        static const RE2 word(R"re(([^\s()"<>=≤≥]*))re");
        static const RE2 years(R"(\s*([<>=≤≥]+)\s*(?:(-?\d+(?:[.,]\d+)?)[\w.]*(?:\s+years?\b)?)?)");
        static const RE2 address(R"re(([^\s()"<>]*))re");
        Criterion criterion{.field = field, .is_bare = true};
        std::string name;
        if (!RE2::PartialMatch(rest_, url) && RE2::Consume(&rest_, label, &name)) {
            criterion = {.field = field_named(name)};
        }
        if (RE2::Consume(&rest_, opening)) {
            Query inner = any_of(criterion.field, depth + 1);
            RE2::Consume(&rest_, closing);
            return inner;
        }
        if (RE2::Consume(&rest_, phrase, &criterion.text)) {
            criterion.is_bare = false;
        } else {
            RE2::Consume(&rest_, RE2::PartialMatch(rest_, url) ? address : word, &criterion.text);
        }
        criterion.is_prefix = criterion.text.ends_with('*');
        std::string sign;
        if (std::string number; RE2::Consume(&rest_, years, &sign, &number) && !number.empty()) {
            criterion.least_years = least_years_of(criterion, sign, number);
            criterion.field = Field::skill;
        }
        if (terms_of(criterion.text).empty()) {
            return {};
        }
        if (++criteria_ > most_query_words) {
            throw BadRequest(fmt::format("a query may have {} words and phrases.", most_query_words));
        }
        return {.kind = Query::Kind::criterion, .criterion = std::move(criterion)};
    }

    re2::StringPiece rest_;
    std::size_t criteria_ = 0;
};

}  // namespace

Query parse_query(std::string_view typed, Field field) {
    if (typed.size() > longest_query_bytes) {
        throw BadRequest(fmt::format("a query may have {} bytes.", longest_query_bytes));
    }
    static const RE2 curly_quote("[“”„]");
    static const RE2 spaced_initials(R"((^|[\s:(])(\pL) & (\pL)\b)");
    std::string text = valid_utf8(typed);
    boost::replace_all(text, "\u00A0", " ");
    RE2::GlobalReplace(&text, curly_quote, "\"");
    RE2::GlobalReplace(&text, spaced_initials, R"(\1\2&\3)");
    return QueryParser(text).any_of(field, 0);
}

}  // namespace rolecall::search

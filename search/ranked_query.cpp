#include "search/ranked_query.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "lexicon/language_codes.hpp"
#include "search/products.hpp"
#include "search/requirements.hpp"
#include "search/search.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

constexpr float no_fit = -1;
constexpr std::size_t most_subsidiaries = 500;
/// Shorter words are names in their own right: R, C, Go.
constexpr std::size_t shortest_prefix = 3;

std::string_view columns_of(Field field) {
    switch (field) {
        case Field::any:
            return {};
        case Field::employer:
            return "current_employer past_employer";
        case Field::title:
            return "current_title past_title";
        case Field::current:
            return "current_employer current_title";
        case Field::past:
            return "past_employer past_title";
        case Field::degree:
            return "education";
        default:
            return name_of(field);
    }
}

bool covers(Field field, std::string_view column) {
    return field == Field::any || columns_of(field).find(column) != std::string_view::npos;
}

std::vector<std::string> with_subsidiaries(Reference& reference, const std::string& id) {
    std::vector ids{id};
    for (std::size_t next = 0; next < ids.size() && ids.size() < most_subsidiaries; ++next) {
        for (auto& child : reference.subsidiaries_of(ids[next])) {
            if (std::ranges::count(ids, child) == 0) {
                ids.push_back(std::move(child));
            }
        }
    }
    return ids;
}

std::vector<std::string> levels_from(const std::string& degree) {
    const auto least = degree_level(degree);
    if (!least) {
        throw BadRequest(
            "degree: takes a level such as bachelor, master, phd or 6. For a subject or a school, use education:.");
    }
    std::vector<std::string> levels;
    for (int level = *least; level <= highest_degree_level; ++level) {
        levels.push_back(std::to_string(level));
    }
    return levels;
}

/// A value of a record that a field holds.
struct FieldValue {
    std::string_view column;
    Text text;
    Text id{};
    Text linked_name{};
    std::vector<int> lines{};
};

std::vector<FieldValue> values_in(const Record& record) {
    std::vector<FieldValue> values{{"person", record.person.name}, {"place", record.person.location}};
    for (const auto& role : record.roles) {
        std::vector<int> lines(role.evidence.size());
        std::ranges::transform(role.evidence, lines.begin(), &Evidence::line);
        const auto add = [&](std::string_view column, const Text& text, const std::optional<Link>& link) {
            values.push_back({column, text, link ? link->id : Text(), link ? link->name : Text(), lines});
        };
        add(role.is_current ? "current_title" : "past_title", role.title, role.occupation);
        add(role.is_current ? "current_employer" : "past_employer", role.employer, role.organisation);
        add(role.is_current ? "current_employer" : "past_employer", role.employer_via, {});
        add("place", role.location, {});
    }
    for (const auto& skill : record.skills) {
        values.push_back({"skill", skill.name, skill.id, {}, skill.lines});
    }
    for (const auto& certificate : record.certifications) {
        values.push_back({"certificate", certificate.name, {}, certificate.issuer, certificate.lines});
    }
    for (const auto& language : record.languages) {
        values.push_back({"language", language.name, language.code, {}, language.lines});
    }
    for (const auto& course : record.education) {
        values.push_back(
            {"education", course.degree, course.level ? std::to_string(*course.level) : Text(), {}, course.lines});
        values.push_back({"education", course.institution, {}, {}, course.lines});
    }
    return values;
}

bool text_holds(const Text& text, const Phrases& phrases) {
    return text && (holds(phrase_of(*text), phrases) || holds(phrase_of(with_umlauts_spelled_out(*text)), phrases));
}

bool is_spelled_in(std::string_view text, const Criterion& criterion) {
    return !is_dot_net(criterion.text) || has_dot_net(text);
}

/// Among the numbered lines, or all where none is given. A phrase may run on into the next line.
std::optional<Citation> line_with(const std::vector<Line>& lines, const Phrases& phrases,
                                  const std::vector<int>& among = {}) {
    std::string before;
    for (int number = 1; number <= static_cast<int>(lines.size()); ++number) {
        if (!among.empty() && std::ranges::count(among, number) == 0) {
            before.clear();
            continue;
        }
        std::string terms = phrase_of(lines[number - 1].text);
        if (holds(terms, phrases)) {
            return Citation{number, lines[number - 1].text};
        }
        if (!before.empty() && holds(before.append(" ").append(terms), phrases)) {
            return Citation{number - 1, lines[number - 2].text};
        }
        before = std::move(terms);
    }
    return std::nullopt;
}

}  // namespace

RankedQuery::RankedQuery(Store& store, Reference& reference, const Query& query)
    : store_(&store), reference_(&reference), key_limit_(key_limit(store)), scores_(evaluate(query, true)) {
    // What fits by lacking words alone may be a key that has no record.
    if (scores_.front() >= 0) {
        const auto has_record = keys_where(store, "standing != ''");
        for (std::size_t key = 0; key < scores_.size(); ++key) {
            scores_[key] = key < has_record.size() && has_record[key] ? scores_[key] : no_fit;
        }
    }
}

RankedQuery::Sought RankedQuery::resolve(const Criterion& criterion) const {
    const auto& [field, text, least_years, is_prefix, is_bare] = criterion;
    if (field == Field::degree) {
        return {criterion, {}, levels_from(text)};
    }
    Sought sought{criterion, {phrase_of(text) + (is_prefix ? "*" : "")}};
    if (const auto spelled = with_umlauts_spelled_out(text); spelled != text) {
        sought.phrases.push_back(phrase_of(spelled) + (is_prefix ? "*" : ""));
    }
    if (is_prefix) {
        return sought;
    }
    if (covers(field, "employer")) {
        if (const auto id = reference_->match(ReferenceKind::organisations, text).match) {
            sought.ids = with_subsidiaries(*reference_, *id);
        }
    }
    for (const auto& [column, kind] : {std::pair("title", ReferenceKind::titles), {"skill", ReferenceKind::skills}}) {
        // An occupation's id would find juniors for "senior engineer".
        if (const auto found = covers(field, column) ? reference_->match(kind, text) : Lookup();
            found.match && found.seniority.empty()) {
            sought.ids.push_back(*found.match);
        }
    }
    if (const auto code = field == Field::language ? language_code(text) : ""; !code.empty()) {
        sought.ids.emplace_back(code);
    }
    return sought;
}

RankedQuery::Scores RankedQuery::scores_of(const Sought& sought) const {
    const Criterion& criterion = sought.criterion;
    Phrases in_fields;
    auto keys = sought.ids;
    if (criterion.field == Field::skill && !criterion.is_prefix &&
        (criterion.least_years > 0 || is_respelled_product(criterion.text) ||
         sought.phrases.front().size() < shortest_prefix)) {
        keys.push_back(sought.phrases.front());
    } else {
        in_fields = sought.phrases;
    }
    for (const auto& key : keys) {
        if (criterion.least_years == 0) {
            in_fields.push_back(key_term(key));
        }
        for (int years = criterion.least_years; years > 0 && years <= most_skill_years; ++years) {
            in_fields.push_back(years_term(key, years));
        }
    }

    Scores scores(key_limit_, no_fit);
    std::size_t found = 0;
    const auto raise = [&](Scope scope, const Phrases& phrases, float weight) {
        for (const auto key : records_with(*store_, scope, phrases)) {
            if (const auto at = static_cast<std::size_t>(key); at < scores.size()) {
                found += scores[at] < 0 ? 1 : 0;
                scores[at] = std::max(scores[at], weight);
            }
        }
    };
    const Field field = criterion.field;
    if (field == Field::any || field == Field::text) {
        raise({"text_terms"}, sought.phrases, 1);
    }
    if (field != Field::text) {
        raise({"field_terms", columns_of(field)}, in_fields, 2);
    }
    if (field == Field::any || field == Field::title || field == Field::employer) {
        const std::string present =
            field == Field::any ? "person current_employer current_title" : fmt::format("current_{}", name_of(field));
        raise({"field_terms", present}, in_fields, 3);
    }
    if (is_dot_net(criterion.text)) {
        found -= drop_misspelled(sought, scores);
    }
    const auto weight = static_cast<float>(rarity(found, key_limit_));
    std::ranges::transform(scores, scores.begin(), [&](float score) { return score < 0 ? no_fit : score * weight; });
    return scores;
}

std::size_t RankedQuery::drop_misspelled(const Sought& sought, Scores& scores) const {
    Phrases ids(sought.ids.size());
    std::ranges::transform(sought.ids, ids.begin(), key_term);
    const Keys linked = records_with(*store_, {"field_terms", columns_of(sought.criterion.field)}, ids);
    const Keys spelled = records_with(*store_, {"text_terms"}, {key_term(dot_net_key)});
    std::size_t dropped = 0;
    for (std::size_t at = 0; at < scores.size(); ++at) {
        if (const auto key = static_cast<std::int64_t>(at);
            scores[at] >= 0 && !std::ranges::binary_search(linked, key) && !std::ranges::binary_search(spelled, key)) {
            scores[at] = no_fit;
            ++dropped;
        }
    }
    return dropped;
}

RankedQuery::Scores RankedQuery::evaluate(const Query& query, bool is_wanted) {
    if (query.kind == Query::Kind::criterion) {
        Sought sought = resolve(query.criterion);
        Scores scores = scores_of(sought);
        // Someone may still be typing it.
        if (is_wanted && query.criterion.is_bare && query.criterion.text.size() >= shortest_prefix &&
            !is_dot_net(query.criterion.text) && std::ranges::max(scores) < 0) {
            sought.criterion.is_prefix = true;
            sought = resolve(sought.criterion);
            scores = scores_of(sought);
        }
        if (is_wanted) {
            wanted_.push_back(std::move(sought));
        }
        return scores;
    }
    if (query.parts.empty()) {
        return Scores(key_limit_, no_fit);  // NOLINT(modernize-return-braced-init-list): braces would make a list
    }
    if (query.kind == Query::Kind::none_of) {
        Scores scores = evaluate(query.parts.front(), !is_wanted);
        std::ranges::transform(scores, scores.begin(), [](float score) { return score < 0 ? 0 : no_fit; });
        return scores;
    }
    const bool needs_all = query.kind == Query::Kind::all_of;
    Scores scores(key_limit_, needs_all ? 0 : no_fit);
    for (const auto& part : query.parts) {
        std::ranges::transform(scores, evaluate(part, is_wanted), scores.begin(), [&](float a, float b) {
            if (a < 0 || b < 0) {
                return needs_all ? no_fit : std::max(a, b);
            }
            return a + b;
        });
    }
    return scores;
}

Keys RankedQuery::keys() const {
    // A query gives few distinct scores, so this is several times as fast as sorting.
    std::map<float, Keys, std::greater<>> by_score;
    for (auto key = static_cast<std::int64_t>(scores_.size()) - 1; key > 0; --key) {
        if (const float own = scores_[static_cast<std::size_t>(key)]; own >= 0) {
            by_score[own].push_back(key);
        }
    }
    Keys keys;
    for (const auto& [own, equals] : by_score) {
        keys.insert(keys.end(), equals.begin(), equals.end());
    }
    return keys;
}

double RankedQuery::score(std::int64_t key) const {
    return std::round(100.0 * scores_.at(static_cast<std::size_t>(key))) / 100;
}

std::vector<Citation> RankedQuery::lines_in(const Record& record) const {
    const auto lines = cv_lines(*store_, record);
    const auto values = values_in(record);
    std::vector<Citation> citations;
    for (const auto& sought : wanted_) {
        const Field field = sought.criterion.field;
        const auto value = std::ranges::find_if(values, [&](const FieldValue& each) {
            return each.text && covers(field, each.column) &&
                   ((each.id && std::ranges::count(sought.ids, *each.id) > 0) ||
                    (text_holds(each.text, sought.phrases) && is_spelled_in(*each.text, sought.criterion)) ||
                    (text_holds(each.linked_name, sought.phrases) &&
                     is_spelled_in(*each.linked_name, sought.criterion)));
        });
        std::optional<Citation> citation;
        if (value != values.end()) {
            citation = line_with(lines, {phrase_of(*value->text)}, value->lines).value_or(Citation{{}, *value->text});
        } else if (field == Field::any || field == Field::text || field == Field::person) {
            std::vector<int> spelled;
            for (int number = 1; const auto& line : lines) {
                if (is_spelled_in(line.text, sought.criterion)) {
                    spelled.push_back(number);
                }
                ++number;
            }
            citation = spelled.empty() ? std::nullopt : line_with(lines, sought.phrases, spelled);
        }
        if (citation && std::ranges::count(citations, *citation) == 0) {
            citations.push_back(std::move(*citation));
        }
    }
    return citations;
}

}  // namespace rolecall::search

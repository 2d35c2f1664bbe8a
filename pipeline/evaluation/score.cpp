#include "pipeline/evaluation/score.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "pipeline/evaluation/profile_score.hpp"
#include "pipeline/evaluation/similarity.hpp"

namespace rolecall {
namespace {

using Agree = std::function<bool(const Text&, const Text&)>;

bool names_agree(const Role& found, const Role& label, const Agree& agree) {
    return agree(found.employer, label.employer) && agree(found.employer_via, label.employer_via) &&
           agree(found.title, label.title);
}

bool dates_agree(const Role& a, const Role& b) {
    return a.start == b.start && a.end == b.end && a.is_current == b.is_current &&
           a.date_order_ambiguous == b.date_order_ambiguous;
}

/// Takes the label's twin out of `found`, by choice one with the very same title.
bool take_twin(std::vector<Role>& found, const Role& label, const std::function<bool(const Role&)>& is_twin) {
    auto twin = std::ranges::find_if(
        found, [&](const Role& role) { return is_twin(role) && is_exactly(role.title, label.title); });
    twin = twin != found.end() ? twin : std::ranges::find_if(found, is_twin);
    if (twin == found.end()) {
        return false;
    }
    found.erase(twin);
    return true;
}

Hits pair_roles(const Label& label, const Agree& agree, const Agree& close, std::vector<Role>& missed,
                std::vector<Role>& surplus) {
    for (const auto& truth : label.truth.roles) {
        if (!take_twin(surplus, truth,
                       [&](const Role& role) { return dates_agree(role, truth) && names_agree(role, truth, agree); })) {
            missed.push_back(truth);
        }
    }
    for (const auto& arguable : label.optional_roles) {
        take_twin(surplus, arguable, [&](const Role& role) { return names_agree(role, arguable, close); });
    }
    return {static_cast<int>(label.truth.roles.size() - missed.size()), static_cast<int>(missed.size()),
            static_cast<int>(surplus.size())};
}

/// Those of the items that `name_of_item` gives a name.
template <class Item, class Name>
std::vector<Text> names_in(const std::vector<Item>& items, Name name_of_item) {
    std::vector<Text> names;
    for (const auto& item : items) {
        if (const Text text = std::invoke(name_of_item, item)) {
            names.push_back(text);
        }
    }
    return names;
}

/// A label with an empty list does not speak of it.
template <class Item, class Name>
Hits pair_list(const std::vector<Item>& labelled, const std::vector<Item>& read, Name name, const Agree& agree) {
    Hits hits;
    auto found = names_in(read, name);
    for (const auto& label : names_in(labelled, name)) {
        const auto twin = std::ranges::find_if(found, [&](const Text& item) { return agree(item, label); });
        ++(twin == found.end() ? hits.missed : hits.hit);
        if (twin != found.end()) {
            found.erase(twin);
        }
    }
    hits.surplus = labelled.empty() ? 0 : static_cast<int>(found.size());
    return hits;
}

int mistakes_in(const Hits& hits) {
    return hits.missed + hits.surplus;
}

/// Either measure alone can be bought with the other: a reader that finds nothing invents nothing.
bool is_worse(const Hits& before, const Hits& after) {
    return after.hit < before.hit || mistakes_in(after) > mistakes_in(before);
}

int count_of(bool yes) {
    return yes ? 1 : 0;
}

void add(Hits& sum, const Hits& more) {
    sum = {sum.hit + more.hit, sum.missed + more.missed, sum.surplus + more.surplus};
}

}  // namespace

ScoreTally& operator+=(ScoreTally& sum, const ScoreTally& more) {
    for (const auto count :
         {&ScoreTally::documents, &ScoreTally::all_right, &ScoreTally::accepted, &ScoreTally::silently_wrong,
          &ScoreTally::silently_inexact, &ScoreTally::contact_fields, &ScoreTally::contact_right}) {
        sum.*count += more.*count;
    }
    for (const auto hits : {&ScoreTally::exact, &ScoreTally::close, &ScoreTally::education, &ScoreTally::skills,
                            &ScoreTally::details, &ScoreTally::custom}) {
        add(sum.*hits, more.*hits);
    }
    for (std::size_t at = 0; at < sum.lists.size(); ++at) {
        add(sum.lists[at], more.lists[at]);
    }
    sum.cost = add_costs(sum.cost, more.cost);
    return sum;
}

Score score(const Label& label, const Record* record) {
    const Record found = record != nullptr ? *record : Record();
    const bool scanned = label.tags.contains("scan") || label.tags.contains("photo");
    const Agree close = [&](const Text& a, const Text& b) { return is_close(a, b, scanned); };

    Score result{.surplus = found.roles};
    Score loosely = result;
    ScoreTally& tally = result.tally;
    tally.documents = 1;
    tally.cost = found.run.cost;
    tally.exact = pair_roles(label, is_exactly, close, result.missed, result.surplus);
    tally.close = pair_roles(label, close, close, loosely.missed, loosely.surplus);

    const Person& truth = label.truth.person;
    const Person& read = found.person;
    const bool is_wrong_person = (truth.name && read.name && !close(truth.name, read.name)) ||
                                 (truth.email && read.email && !is_exactly(truth.email, read.email));
    const auto is_wrong = [&](const Hits& hits) {
        return label.must_review || is_wrong_person || mistakes_in(hits) > 0;
    };
    const bool is_accepted = found.status == Status::accepted;
    tally.all_right = count_of(record != nullptr && mistakes_in(tally.exact) == 0);
    tally.accepted = count_of(is_accepted);
    tally.silently_wrong = count_of(is_accepted && is_wrong(tally.close));
    tally.silently_inexact = count_of(is_accepted && is_wrong(tally.exact));
    for (const auto field : label.contact_fields) {
        tally.contact_fields += count_of(truth.*field || read.*field);
        tally.contact_right += count_of((truth.*field || read.*field) && has_same_letters(truth.*field, read.*field));
    }
    tally.education = pair_list(label.truth.education, found.education, &Education::institution, close);
    const auto listed_name = [](const Skill& skill) { return skill.listed ? Text(skill.name) : Text(); };
    tally.skills = pair_list(label.truth.skills, found.skills, listed_name, is_exactly);
    std::ranges::transform(cited_lists(), tally.lists.begin(), [&](const CitedList& list) {
        const auto name = [&](const ListEntry& entry) { return Text(part_of(entry.parts, list.parts.front().name)); };
        return pair_list(list.entries(label.truth), list.entries(found), name,
                         list.has_long_names ? close : Agree(is_exactly));
    });
    tally.details = score_details(label.truth, found);
    tally.custom = score_custom(label.truth, found);
    return result;
}

std::vector<std::pair<std::string, std::optional<double>>> figures_of(const ScoreTally& tally) {
    const auto share = [](int part, int whole) {
        return whole == 0 ? std::nullopt : std::optional(std::nearbyint(10000.0 * part / whole) / 10000);
    };
    const auto f1 = [&](const Hits& hits) { return share(2 * hits.hit, 2 * hits.hit + hits.missed + hits.surplus); };
    std::vector<std::pair<std::string, std::optional<double>>> figures{
        {"exact_f1", f1(tally.exact)},
        {"close_f1", f1(tally.close)},
        {"all_right", share(tally.all_right, tally.documents)},
        {"accepted", share(tally.accepted, tally.documents)},
        {"silently_wrong", share(tally.silently_wrong, tally.accepted)},
        {"silently_inexact", share(tally.silently_inexact, tally.accepted)},
        {"contact", share(tally.contact_right, tally.contact_fields)},
        {"education_f1", f1(tally.education)},
        {"skills_f1", f1(tally.skills)}};
    for (std::size_t at = 0; at < tally.lists.size(); ++at) {
        figures.emplace_back(std::string(cited_lists()[at].noun) + "s_f1", f1(tally.lists[at]));
    }
    figures.emplace_back("details", share(tally.details.hit, tally.details.hit + tally.details.missed));
    figures.emplace_back("custom_f1", f1(tally.custom));
    return figures;
}

std::vector<std::string_view> worse_parts(const ScoreTally& before, const ScoreTally& after) {
    const auto contact = [](const ScoreTally& cv) {
        return Hits{cv.contact_right, cv.contact_fields - cv.contact_right};
    };
    const bool is_worse_status = after.silently_inexact > before.silently_inexact ||
                                 after.silently_wrong > before.silently_wrong ||
                                 (after.accepted < before.accepted && before.silently_inexact == 0);
    std::vector<std::string_view> parts;
    for (const auto& [part, worse] :
         {std::pair("roles", is_worse(before.exact, after.exact) || is_worse(before.close, after.close)),
          std::pair("contact", is_worse(contact(before), contact(after))),
          std::pair("education", is_worse(before.education, after.education)),
          std::pair("skills", is_worse(before.skills, after.skills)),
          std::pair("details", is_worse(before.details, after.details)),
          std::pair("custom", is_worse(before.custom, after.custom)), std::pair("status", is_worse_status)}) {
        if (worse) {
            parts.emplace_back(part);
        }
    }
    for (std::size_t at = 0; at < before.lists.size(); ++at) {
        if (is_worse(before.lists[at], after.lists[at])) {
            parts.push_back(cited_lists()[at].name);
        }
    }
    return parts;
}

}  // namespace rolecall

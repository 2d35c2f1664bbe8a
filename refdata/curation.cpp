#include "refdata/curation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/utc.hpp"
#include "refdata/editor.hpp"
#include "refdata/import.hpp"
#include "refdata/spelling.hpp"
#include "refdata/stored_rules.hpp"

namespace rolecall {

std::string described(const CurationRule& rule) {
    const refdata::Entry& entry = rule.entry;
    const auto target = entry.name.empty() ? entry.id : fmt::format("{} ({})", entry.name, entry.id);
    if (rule.action == RuleAction::add) {
        return target + " is added";
    }
    if (rule.action == RuleAction::ignore) {
        return fmt::format(R"("{}" is ignored)", rule.name);
    }
    return fmt::format(R"("{}" {} {})", rule.name, rule.action == RuleAction::link ? "means" : "is never", target);
}

namespace refdata {
namespace {

/// Thrown to roll a transaction back.
struct DryRunOver : std::exception {};

bool are_alike(const CurationRule& a, const CurationRule& b) {
    return a.action == b.action && a.entry.id == b.entry.id;
}

/// Of two different rules about one name.
bool are_contrary(const CurationRule& a, const CurationRule& b) {
    if (a.action != RuleAction::never && b.action != RuleAction::never) {
        return true;
    }
    return a.entry.id == b.entry.id;
}

/// Removals make room, and an entry must be there before a name is linked to it. An entry goes after its aliases.
int turn_of(const RuleChange& change) {
    const bool is_entry = change.rule.action == RuleAction::add;
    if (change.removes) {
        return is_entry ? 1 : 0;
    }
    return is_entry ? 2 : 3;
}

std::string conflict_text(const CurationRule& rule) {
    return fmt::format("{} has decided that {}{}.", rule.author.empty() ? "Someone" : rule.author, described(rule),
                       rule.at.empty() ? "" : fmt::format(", on {:.10}", rule.at));
}

class Curator {
public:
    Curator(Catalogue& catalogue, Editor& editor, const CurationRequest& request)
        : catalogue_(catalogue), editor_(editor), request_(request) {}

    CurationReport run() {
        std::vector<std::size_t> order(request_.changes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t at) { return turn_of(request_.changes[at]); });
        for (const std::size_t at : order) {
            at_ = at;
            // Filing very many names drops it.
            catalogue_.create_key_index();
            take(request_.changes[at]);
        }
        if (!faults_.empty()) {
            std::ranges::stable_sort(faults_, {}, &RuleFault::change);
            throw CurationRefused(faults_);
        }
        return report_;
    }

private:
    void take(RuleChange change) {
        CurationRule& rule = change.rule;
        rule.name = collapse_spaces(composed(from_utf8(rule.name)));
        rule.at = rule.at.empty() ? now_ : rule.at;
        if (rule.action == RuleAction::ignore) {
            rule.entry = {};
        } else if (rule.entry.id.empty()) {
            refuse("id", "The id is empty.");
            return;
        }
        if (rule.action == RuleAction::add) {
            change.removes ? remove_entry(rule) : add_entry(rule);
        } else if (rule.name.size() > longest_name_bytes || key_of(rule.kind, rule.name).empty() ||
                   printable(rule.name) != rule.name) {
            refuse("name",
                   fmt::format("A name needs a letter or digit, and may have {} bytes and no control character.",
                               longest_name_bytes));
        } else if (change.removes) {
            remove(rule);
        } else if (rule.action == RuleAction::ignore || find_entry(rule)) {
            make(change);
        }
    }

    bool find_entry(CurationRule& rule) {
        const bool is_pinned = !rule.entry.name.empty();
        const auto row =
            is_pinned ? row_meant(catalogue_, rule.kind, rule.entry) : catalogue_.row_of(rule.kind, rule.entry.id);
        rule.is_idle = !row;
        if (row) {
            rule.entry = catalogue_.entry(*row);
        } else if (!is_pinned) {
            refuse("id",
                   fmt::format(R"(None of the {0} has the id "{1}". Find it with `rolecall ref lookup {0} NAME`.)",
                               name_of(rule.kind), rule.entry.id));
        }
        return row || is_pinned;
    }

    void make(const RuleChange& change) {
        const CurationRule& rule = change.rule;
        const auto standing = rules_about(catalogue_, rule.kind, rule.name);
        const auto is_in_force = [&](const CurationRule& old) {
            return are_alike(old, rule) && (old.entry.name == rule.entry.name || rule.is_idle);
        };
        if (const auto same = std::ranges::find_if(standing, is_in_force); same != standing.end()) {
            asked_.emplace(same->kind, same->action, same->name, same->entry.id);
            ++report_.unchanged;
            return;
        }
        for (const auto& old : standing) {
            // An idle rule displaces none, and one that would come back as a rival goes without a question.
            if (rule.is_idle || !(are_alike(old, rule) || are_contrary(old, rule))) {
                continue;
            }
            const bool is_known = std::ranges::count(change.replaces, std::pair(old.action, old.entry.id)) > 0;
            if (asked_.contains({old.kind, old.action, old.name, old.entry.id})) {
                refuse("name", fmt::format("Another of these changes says that {}. Keep one.", described(old)));
                return;
            }
            if (!old.is_idle && !is_known && !request_.overwrites) {
                faults_.push_back({at_, "name", conflict_text(old), old});
            }
            drop(old);
        }
        editor_.put_rule(rule);
        if (!rule.is_idle) {
            asked_.emplace(rule.kind, rule.action, rule.name, rule.entry.id);
        }
        report_.made.push_back(rule);
    }

    void remove(const CurationRule& rule) {
        const auto standing = rules_about(catalogue_, rule.kind, rule.name);
        const auto found = std::ranges::find_if(standing, [&](const auto& old) { return are_alike(old, rule); });
        if (found == standing.end()) {
            ++report_.unchanged;
        } else {
            drop(*found);
        }
    }

    void add_entry(CurationRule rule) {
        Entry& entry = rule.entry;
        entry.name = rule.name;
        entry.list = List::own;
        if (const auto fault = rule.name.empty() ? "the name is empty" : tidy_entry(entry); !fault.empty()) {
            refuse("name", fmt::format("The entry cannot be added: {}.", fault));
        } else if (const auto row = catalogue_.row_of(rule.kind, entry.id); !row) {
            editor_.put_rule(rule);
            report_.made.push_back(std::move(rule));
        } else if (const auto owner = catalogue_.entry(*row).name; owner != entry.name) {
            refuse("id", fmt::format(R"(The id {} belongs to "{}". Choose another.)", entry.id, owner));
        } else {
            ++report_.unchanged;
        }
    }

    /// Its aliases go with it. An entry that an import gave is not the curation's to remove.
    void remove_entry(const CurationRule& rule) {
        if (catalogue_.integer("SELECT 1 FROM additions WHERE kind = ? AND id = ?", number(rule.kind), rule.entry.id) ==
            0) {
            ++report_.unchanged;
            return;
        }
        for (const auto& old : rules_for(catalogue_, rule.kind, rule.entry.id)) {
            drop(old);
        }
    }

    void drop(const CurationRule& rule) {
        editor_.erase_rule(rule);
        report_.removed.push_back(rule);
    }

    void refuse(std::string field, std::string message) {
        faults_.push_back({at_, std::move(field), std::move(message)});
    }

    Catalogue& catalogue_;
    Editor& editor_;
    const CurationRequest& request_;
    const std::string now_ = utc_now();
    std::size_t at_ = 0;
    /// The rules that this request has called for so far.
    std::set<std::tuple<ReferenceKind, RuleAction, std::string, std::string>> asked_;
    CurationReport report_;
    std::vector<RuleFault> faults_;
};

}  // namespace

CurationReport curate(Catalogue& catalogue, const CurationRequest& request) {
    CurationReport report;
    try {
        Editor::edit(catalogue, [&](Editor& editor) {
            report = Curator(catalogue, editor, request).run();
            if (request.is_dry_run) {
                throw DryRunOver();
            }
        });
    } catch (const DryRunOver&) {
        return report;
    }
    return report;
}

void forget(Catalogue& catalogue, const std::vector<std::string>& people) {
    Words names(people.size());
    std::ranges::transform(people, names.begin(), padded_words);
    // One word alone, such as "Morgan", is as likely a firm's.
    std::erase_if(names, [](const std::string& name) { return std::ranges::count(name, ' ') < 3; });
    Words texts = catalogue.texts("SELECT DISTINCT text FROM exclusions");
    std::erase_if(texts, [&](const std::string& text) {
        const auto words = padded_words(text);
        return std::ranges::none_of(names, [&](const auto& name) { return words.find(name) != std::string::npos; });
    });
    if (texts.empty()) {
        return;
    }
    Editor::edit(catalogue, [&](Editor& /*editor*/) {
        for (const auto& text : texts) {
            catalogue.run("DELETE FROM exclusions WHERE text = ?", text);
        }
    });
    catalogue.run("VACUUM");
    catalogue.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

}  // namespace refdata
}  // namespace rolecall

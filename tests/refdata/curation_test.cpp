#include <rapidcheck.h>

#include <algorithm>

#include "base/files.hpp"
#include "refdata/import.hpp"
#include "refdata/reference.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace rolecall;

namespace {

CurationRule any_rule() {
    return {ReferenceKind::organisations,
            *rc::gen::element(RuleAction::link, RuleAction::never, RuleAction::ignore),
            *rc::gen::element<std::string>("Zorvex", "ZORVEX", "Zorvex Ltd", "Zorvex GmbH", "Quillon"),
            {.id = *rc::gen::element<std::string>("1", "2", "3")}};
}

bool holds(const CurationRule& rule, Reference& reference) {
    const auto lookup = reference.lookup(rule.kind, rule.name, 5);
    if (rule.action == RuleAction::link) {
        return lookup.match == rule.entry.id;
    }
    return rule.action == RuleAction::ignore
               ? lookup.candidates.empty()
               : std::ranges::count(lookup.candidates, rule.entry.id, &Candidate::id) == 0;
}

CurationRequest taking_back(const CurationReport& report) {
    CurationRequest request;
    for (const auto& rule : report.made) {
        request.changes.push_back({rule, true});
    }
    for (const auto& rule : report.removed) {
        request.changes.push_back({rule});
    }
    return request;
}

}  // namespace

TEST_CASE("every standing rule holds, whatever came before it, and any change can be taken back") {
    const test::TemporaryFolder folder;
    const auto file = folder.path() / "reference.db";
    append_to_file(folder.path() / "list.csv", "id,name\n1,Zorvex Ltd\n2,Zorvex Foods\n3,Quillon\n");
    import_lists(file, {.kind = ReferenceKind::organisations, .files = {folder.path() / "list.csv"}});
    Reference reference(file);
    REQUIRE(rc::check([&] {
        const auto before = reference.version();
        const CurationRequest request{.changes = {{any_rule()}}, .overwrites = true};
        reference.curate(taking_back(reference.curate(request)));
        RC_ASSERT(reference.version() == before);
        reference.curate(request);
        RC_ASSERT(holds(request.changes.front().rule, reference));
        for (const auto& rule : reference.rules(ReferenceKind::organisations)) {
            RC_LOG() << described(rule) << '\n';
            RC_ASSERT(holds(rule, reference));
        }
    }));
}

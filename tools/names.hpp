// Where the lookup tools get their answers: the reference database, or a trace being replayed.
#pragma once

#include <string>
#include <string_view>

#include "refdata/reference.hpp"

namespace rolecall {

class Names {
public:
    virtual ~Names() = default;
    virtual Lookup lookup(ReferenceKind kind, std::string_view query) = 0;
    virtual std::vector<NamedSkill> skills_in(std::string_view text) = 0;
    virtual std::string version() = 0;
};

class ReferenceNames final : public Names {
public:
    /// Near candidates cost time, and are of use only to a model, which may choose among them.
    ReferenceNames(Reference& reference, bool with_candidates)
        : reference_(&reference), with_candidates_(with_candidates) {}

    Lookup lookup(ReferenceKind kind, std::string_view query) override {
        if (with_candidates_ && kind != ReferenceKind::skills) {
            return reference_->lookup(kind, query, most_candidates, least_similarity);
        }
        // A title's nearest occupation is part of every record.
        Lookup found = reference_->lookup(kind, query, kind == ReferenceKind::titles ? 1 : 0);
        found.candidates.resize(found.match ? 1 : 0);
        return found;
    }
    std::vector<NamedSkill> skills_in(std::string_view text) override { return reference_->skills_in(text); }
    std::string version() override { return reference_->version(); }

private:
    static constexpr int most_candidates = 3;
    /// A model can link only what it is offered, so it is not offered a name that shares little but "Foods" or
    /// "Manager".
    static constexpr double least_similarity = 0.5;

    Reference* reference_;
    bool with_candidates_;
};

}  // namespace rolecall

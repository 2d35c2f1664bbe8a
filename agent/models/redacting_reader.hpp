// A reader that is shown placeholders for the personal details. The tools and the record have the real ones.
#pragma once

#include <memory>

#include "agent/models/pseudonyms.hpp"
#include "agent/reader.hpp"

namespace rolecall::claude {

class RedactingReader final : public Reader {
public:
    /// `person` fills in what the model leaves out, not knowing a placeholder for what it is.
    RedactingReader(std::unique_ptr<Reader> model, PersonalDetails details, CitedPerson person)
        : model_(std::move(model)), pseudonyms_(std::move(details)), person_(std::move(person)) {}

    Task<Reply> next(Observation observation) override;

private:
    void unmask_strings(json::value& value) const;
    void complete_person(json::value& submission) const;

    std::unique_ptr<Reader> model_;
    Pseudonyms pseudonyms_;
    CitedPerson person_;
};

}  // namespace rolecall::claude

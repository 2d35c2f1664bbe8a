// Under which of the team's ids a file came, and when. One CV may be sent with several applications.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

/// A manifest's row, a message's date, or what came with an upload.
struct Receipt {
    Text external_id{};
    std::optional<PartialDate> received{};
    std::string first_seen{};   ///< The store sets this and the next.
    Text superseded_by{};       ///< The record that now stands for this id.
    bool is_from_mail = false;  ///< Its date replaces no earlier one, nor an id's. Not stored.

    bool operator==(const Receipt&) const = default;
};

using Receipts = std::vector<Receipt>;

/// A new id is added, and a known one takes the new date. A date without an id is the first id's.
Receipts merged(Receipts known, const Receipts& given);

std::vector<std::string> external_ids_of(const Receipts& receipts);

/// Sending the same bytes again does not show that they are still true, so the first day is the one that counts.
std::optional<PartialDate> first_received(const Receipts& receipts);

/// Sorts a candidate's CVs, oldest first.
std::string arrival_of(const Receipt& receipt, std::string_view path);

void set_external_ids(Source& source, std::vector<std::string> ids);

}  // namespace rolecall

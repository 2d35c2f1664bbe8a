#include "store/receipts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rolecall {

Receipts merged(Receipts known, const Receipts& given) {
    for (const auto& receipt : given) {
        const auto same = std::ranges::find_if(known, [&](const Receipt& old) {
            return !old.external_id || !receipt.external_id || old.external_id == receipt.external_id;
        });
        if (same != known.end()) {
            const bool is_dated_better =
                receipt.is_from_mail && same->received && (same->external_id || same->received < receipt.received);
            same->external_id = same->external_id ? same->external_id : receipt.external_id;
            same->received = receipt.received && !is_dated_better ? receipt.received : same->received;
        } else if (receipt.external_id || receipt.received) {
            known.push_back({receipt.external_id, receipt.received});
        }
    }
    return known;
}

std::vector<std::string> external_ids_of(const Receipts& receipts) {
    std::vector<std::string> ids;
    for (const auto& receipt : receipts) {
        if (receipt.external_id) {
            ids.push_back(*receipt.external_id);
        }
    }
    return ids;
}

std::optional<PartialDate> first_received(const Receipts& receipts) {
    std::optional<PartialDate> first;
    for (const auto& receipt : receipts) {
        if (receipt.received && (!first || *receipt.received < *first)) {
            first = receipt.received;
        }
    }
    return first;
}

std::string arrival_of(const Receipt& receipt, std::string_view path) {
    return fmt::format("{} {} {}", receipt.received ? iso_text(*receipt.received) : receipt.first_seen.substr(0, 10),
                       receipt.first_seen, path);
}

void set_external_ids(Source& source, std::vector<std::string> ids) {
    source.external_id = ids.empty() ? Text() : ids.front();
    source.external_ids = std::move(ids);
}

}  // namespace rolecall

#include "store/exports/postgres/listing.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "record/tenure.hpp"

namespace rolecall::postgres {
namespace {

bool speaks_of(const std::vector<NameLink>& links, const NameLink& link) {
    return std::ranges::any_of(
        links, [&](const NameLink& other) { return other.kind == link.kind && other.text == link.text; });
}

std::vector<NameLink> own_links(const Listing& listing) {
    const auto author = std::ranges::find(listing.contributions, listing.author, &Contribution::lineage);
    return author == listing.contributions.end() ? std::vector<NameLink>() : author->links;
}

/// Of the other workspaces that speak of a name, the one whose record changed last decides.
std::vector<NameLink> borrowed_links(const Listing& listing) {
    const auto own = own_links(listing);
    auto others = listing.contributions;
    std::erase_if(others, [&](const Contribution& each) { return each.lineage == listing.author; });
    std::ranges::stable_sort(others, std::greater(), &Contribution::changed_at);
    std::vector<NameLink> borrowed;
    for (const auto& contribution : others) {
        for (const auto& link : contribution.links) {
            if (!speaks_of(own, link) && !speaks_of(borrowed, link)) {
                borrowed.push_back(link);
            }
        }
    }
    std::erase_if(borrowed, [](const NameLink& link) { return !link.id; });
    return borrowed;
}

}  // namespace

std::vector<Filing> filings_of(const Listing& listing) {
    std::vector<Filing> filings;
    for (const auto& contribution : listing.contributions) {
        for (const auto& filing : contribution.filings) {
            if (const auto same = std::ranges::find(filings, filing.external_id, &Filing::external_id);
                same != filings.end()) {
                same->arrival = std::max(same->arrival, filing.arrival);
            } else {
                filings.push_back(filing);
            }
        }
    }
    // One workspace's own order holds, so that `external_id` is the one that its other exports give.
    if (std::ranges::count_if(listing.contributions, [](const auto& each) { return !each.filings.empty(); }) > 1) {
        std::ranges::stable_sort(filings, {}, &Filing::arrival);
    }
    return filings;
}

Shared shared_by(const Listing& listing) {
    Shared shared{.borrowed_links = borrowed_links(listing)};
    for (const auto& filing : filings_of(listing)) {
        shared.external_ids.push_back(filing.external_id);
    }
    std::vector<Role> roles;
    roles.reserve(listing.extent.posts.size());
    for (const auto& post : listing.extent.posts) {
        roles.push_back(
            {.start = parse_iso_date(post.start), .end = parse_iso_date(post.end), .is_current = post.is_current});
    }
    const auto first = std::ranges::min_element(listing.contributions, {}, [](const Contribution& contribution) {
        return std::tuple(!contribution.is_dated, contribution.as_of);
    });
    shared.experience = experience_of(roles, parse_iso_date(first->as_of).value());
    return shared;
}

std::vector<NameLink> links_to_write(const Listing& before, const Listing& after) {
    auto links = borrowed_links(after);
    for (const auto own = own_links(after); const auto& former : borrowed_links(before)) {
        if (!speaks_of(links, former) && !speaks_of(own, former)) {
            links.push_back({former.kind, former.text});
        }
    }
    return links;
}

}  // namespace rolecall::postgres

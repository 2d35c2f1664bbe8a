// Results and requirements, as the command line and the API give them.
#pragma once

#include "base/json.hpp"
#include "search/match.hpp"

namespace rolecall::search {

/// `id`, `path`, `name`, `standing`, `title`, `employer`, `score`, and `lines` of {`line`, `text`}.
json::object to_json(const Hit& hit);
/// `total` and `hits`.
json::object to_json(const SearchResult& result);
json::array to_json(const std::vector<Citation>& lines);

/// As a hit, with `parts` and `reasons` in place of `lines`.
json::object to_json(const Match& match);
/// `requirements`, `ranked`, `left_out` and `matches`.
json::object to_json(const Shortlist& shortlist);

/// Of {`kind`, `value`, `required`, `weight`, `line`}.
json::array to_json(const Requirements& requirements);
/// From such an array. Throws BadRequest.
Requirements requirements_from_json(const json::value& list);

}  // namespace rolecall::search

// When two readings say the same, and which of their roles are about the same entry.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string_view>

#include "record/checks/check.hpp"

namespace rolecall {

// In each of these the first argument is a model's. Where two names differ only in where they end, it is believed.

bool is_same_name(const Text& model, const Text& other);
bool has_same_dates(const Role& model, const Role& other);
bool is_same_role(const Role& model, const Role& other);

/// Whether `role` only tells again of `fuller`: by the same names, with the same dates or with none.
bool repeats(const Role& role, const Role& fuller);

inline constexpr std::array role_names{&Role::employer, &Role::employer_via, &Role::title};

struct PersonField {
    std::string_view name;
    Text Person::* value;
    std::string CitedPerson::* quote;
    bool (*is_same)(const Text& model, const Text& other);
};

std::span<const PersonField> person_fields();

/// Pairs the given roles of two readings one to one, the likeliest pairs first. Keys and values are indexes of roles.
std::map<int, int> pair_entries(const Reading& a, std::span<const int> roles_of_a, const Reading& b,
                                std::span<const int> roles_of_b);

}  // namespace rolecall

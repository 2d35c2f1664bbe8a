// How a CV lays out its entries, learnt from a first reading of them.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "reader/entries/choice.hpp"

namespace rolecall::builtin {

class Pattern {
public:
    /// An entry counts for as much as it was sure of itself, so that guesses do not confirm each other.
    Pattern(const History& history, const std::vector<Choice>& choices);

    /// Above zero where the other entries are laid out like this reading, and below where they are not.
    double support_for(std::size_t anchor, const Reading& reading) const;

private:
    /// The look of the title and of the employer, where each stands from the dates, and how they stand to each other.
    static constexpr std::size_t trait_count = 5;
    using Trait = std::array<int, 4>;
    using Traits = std::array<std::optional<Trait>, trait_count>;

    Traits traits_of(std::size_t anchor, const Reading& reading) const;

    const History& history_;
    std::vector<Traits> traits_;
    std::vector<double> weights_;
    std::array<std::map<Trait, double>, trait_count> votes_;
    std::array<double, trait_count> voters_{};
};

}  // namespace rolecall::builtin

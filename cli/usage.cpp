#include "cli/usage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "refdata/similarity.hpp"

namespace rolecall::cli {
namespace {

/// " Did you mean extract?", or nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    const std::string folded = fold(valid_utf8(word));
    const std::size_t most_edits = word.size() < 6 ? 1 : 2;
    const auto edits = [&](const std::string& other) { return refdata::edit_distance(folded, other, most_edits); };
    const auto nearest = std::ranges::min_element(known, {}, edits);
    return nearest != known.end() && edits(*nearest) <= most_edits ? fmt::format(" Did you mean {}?", *nearest) : "";
}

std::string unknown_word(const Command& command, const std::vector<std::string>& words) {
    if (const auto option = std::ranges::find_if(words, [](const auto& word) { return word.starts_with('-'); });
        option != words.end() && (command.run || option == words.begin())) {
        const std::string name = option->substr(0, option->find('='));  // The value may hold a password.
        return fmt::format("there is no option {} here.{}", name, suggestion(name, option_names(command)));
    }
    if (command.run) {
        return fmt::format("\"{}\" is one argument too many. Put quotes around a name with spaces.", words.front());
    }
    return fmt::format("there is no command \"{}\".{}", name_below(command, words.front()),
                       suggestion(words.front(), commands_in(command)));
}

std::optional<std::string> wrong_value(const Command& command, const Option& option, const std::string& value) {
    if (option.is_switch()) {
        // Or --enrich=false would count as --enrich.
        return value == "true" ? std::nullopt : std::optional(option.name + " takes no value. Leave it out for no.");
    }
    // Or `--model --dry-run` would be a real run.
    if (!option.is_positional() && std::ranges::count(option_names(command), value) > 0) {
        return fmt::format("{} needs a value before {}.", option.name, value);
    }
    if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
        return fmt::format("{} is one of {}, not \"{}\".{}", option.name, in_words(option.choices), value,
                           suggestion(value, option.choices));
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> mistake_in(const Typed& typed) {
    if (!typed.unknown.empty()) {
        return unknown_word(*typed.command, typed.unknown);
    }
    const Arguments arguments(typed.values);
    for (const auto& option : options_of(*typed.command)) {
        const auto values = arguments.list(option.name);
        for (const auto& value : values) {
            if (auto mistake = wrong_value(*typed.command, option, value)) {
                return mistake;
            }
        }
        if (values.size() > 1 && !option.many && !option.is_switch()) {
            return option.name + " can be given only once.";
        }
    }
    return std::nullopt;
}

Error usage_error(const Command& command, std::string_view mistake) {
    return Error{fmt::format("{}\nSee `rolecall {}`.", mistake, name_below(command, "--help"))};
}

}  // namespace rolecall::cli

#include "traces/choices.hpp"

#include <fmt/core.h>

namespace rolecall {
namespace {

double figure_of(const json::value& value) {
    return value.is_number() ? value.to_number<double>() : 0;
}

std::string option_text(const json::value& option) {
    const double probability = figure_of(json_at(option, "/probability"));
    if (!json_at(option, "/text").is_string()) {
        return fmt::format("none ({:.2f})", probability);
    }
    return fmt::format(R"("{}" on line {} ({:.2f}))", string_at(option, "/text"), integer_at(option, "/line"),
                       probability);
}

std::string features_text(const json::value& choice) {
    std::string text;
    if (const auto* features = json_at(choice, "/features").if_object()) {
        for (const auto& feature : *features) {
            text += fmt::format("{} {} {:+.1f}", text.empty() ? "\n    by" : ",", std::string_view(feature.key()),
                                figure_of(feature.value()));
        }
    }
    return text;
}

}  // namespace

std::string choices_text(const json::array& entries) {
    std::string text;
    for (const auto& entry : entries) {
        const std::string dates = string_at(entry, "/dates");
        const bool is_role = json_at(entry, "/is_role") == true;
        const double probability = figure_of(json_at(entry, "/probability"));
        text += fmt::format("{}Line {}, {}: {} ({:.2f}), confidence {:.2f}{}", text.empty() ? "" : "\n",
                            integer_at(entry, "/line"), dates.empty() ? "no dates" : dates,
                            is_role ? "a role" : "no role", is_role ? probability : 1 - probability,
                            figure_of(json_at(entry, "/confidence")), features_text(entry));
        for (const std::string part : {"title", "employer", "agency"}) {
            if (const json::value& choice = json_at(entry, '/' + part); choice.is_object()) {
                const json::value& rival = json_at(choice, "/rival");
                text += fmt::format("\n  {} {}{}{}", part, option_text(choice),
                                    rival.is_object() ? ", over " + option_text(rival) : "", features_text(choice));
            }
        }
    }
    return text;
}

}  // namespace rolecall

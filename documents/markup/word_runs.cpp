#include "documents/markup/word_runs.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"

namespace rolecall::markup {

int size_of(const Cascade& run) {
    return std::max(layout::measure(run.value("sz").as_double(20) * 5), 1);
}

bool is_hidden(const Cascade& run, Ground ground) {
    const auto fill = run.fill();
    ground = fill ? fill : ground;
    const std::string_view highlight = run.value("highlight").as_string("none");
    const auto ink = shade_of_hex(run.value("color").value());
    const bool is_lost = ink && ground && (highlight == "none" || highlight == "white") && is_lost_on(*ink, *ground);
    return is_lost || run.is_on("vanish") || size_of(run) <= tiny_size || run.value("w").as_int(100) < 20;
}

std::string text_of(std::string_view name, pugi::xml_node node, const std::string& font) {
    if (name == "t" && layout::is_dingbat_font(font) && !trim(node.child_value()).empty()) {
        return std::string(layout::dingbat_text(layout::code_points(trim(node.child_value())).front()));
    }
    if (name == "t") {
        return layout::is_icon_font(font) ? "\t" : node.child_value();
    }
    if (name == "sym") {
        return std::string(
            layout::dingbat_text(static_cast<char32_t>(std::strtoul(node.attribute("char").value(), nullptr, 16))));
    }
    if (name == "tab" || name == "ptab") {
        return "\t";
    }
    return name == "noBreakHyphen" ? "-" : "";
}

}  // namespace rolecall::markup

#include "documents/markup/word_runs.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/markup/css_colours.hpp"

namespace rolecall::markup {

int size_of(const Cascade& run) {
    return std::max(layout::measure(run.value("sz").as_double(20) * 5), 1);
}

namespace {

/// Word's text effects may leave letters without ink. Their `alpha` is how clear it is.
bool is_inkless(const Cascade& run) {
    const auto fill = run.element("textFill");
    const bool is_clear = !fill.child("noFill").empty() ||
                          fill.child("solidFill").first_child().child("alpha").attribute("val").as_int() > 95'000;
    return is_clear && run.element("textOutline").child("solidFill").empty();
}

bool names_paper(pugi::xml_node colour) {
    const std::string_view theme = colour.attribute("themeColor").value();
    return (theme == "background1" || theme == "light1") && colour.attribute("themeShade").empty();
}

}  // namespace

std::optional<double> ink_of(const Cascade& run) {
    const auto colour = run.element("color");
    const auto painted = run.element("textFill").first_element_by_path("solidFill/srgbClr").attribute("val");
    if (!painted.empty()) {
        return shade_of_hex(painted.value());
    }
    const auto shade = shade_of_hex(colour.attribute("val").value());
    return names_paper(colour) ? shade.value_or(1) : shade;
}

bool may_be_illegible(const Cascade& run) {
    const auto colour = run.element("color");
    return run.value("spacing").as_double() / 2 < -0.3 * size_of(run) ||
           (names_paper(colour) && shade_of_hex(colour.attribute("val").value()).value_or(1) < 0.95);
}

bool is_out_of_sight(const Cascade& paragraph) {
    constexpr int widest_page = 850;
    const bool is_exact = paragraph.value("spacing", "lineRule").value() == std::string_view("exact");
    const auto line = paragraph.value("spacing", "line");
    return std::abs(points_of(paragraph.value("ind", "left"))) > widest_page ||
           (is_exact && line.as_int() > 0 && points_of(line) < 3);
}

Sight sight_of(const Cascade& run, Ground ground) {
    if (run.is_on("vanish") || size_of(run) <= tiny_size || run.value("w").as_int(100) < 20 || is_inkless(run)) {
        return Sight::hidden;
    }
    const std::string_view highlight = run.value("highlight").as_string("none");
    auto own = run.fill();
    if (highlight != "none") {
        own = css_colour(highlight).value_or(Colour{0.5}).shade;
    }
    ground = own ? own : ground;
    // Automatic ink turns white on shading, but not on a highlight.
    const auto ink = highlight == "none" ? ink_of(run) : ink_of(run).value_or(0);
    if (ink && ground && is_lost_on(*ink, *ground)) {
        return !own && *ground > 0.85 ? Sight::unsure : Sight::hidden;
    }
    return run.is_on("strike") || run.is_on("dstrike") ? Sight::struck : Sight::seen;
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

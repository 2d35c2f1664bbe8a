#include "record/checks/misreadings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "refdata/similarity.hpp"

namespace rolecall {
namespace {

/// OCR's own confidence in a word, from 0 to 100, below which it is often wrong.
constexpr int legible = 70;

bool is_scanned(int line, const CvText& cv) {
    const auto page = static_cast<std::size_t>(cv.line(line).page - 1);
    return page < cv.document().pages.size() && cv.document().pages[page].ocr;
}

bool is_credible(const Misreading& misreading, const CvText& cv) {
    constexpr std::size_t longest = 100;
    const auto& [line, text, image] = misreading;
    if (text.empty() || text.size() > longest || image != printable(collapse_spaces(image)) ||
        !cv.all_lines().holds(line) || !is_scanned(line, cv) || cv.line(line).text.find(text) == std::string::npos) {
        return false;
    }
    const std::size_t most = std::max<std::size_t>(2, text.size() / 3);
    return refdata::edit_distance(fold(text), fold(image), most) <= most;
}

class ScanCheck {
public:
    ScanCheck(const Submission& submission, const CvText& cv, CheckFlags& check_flags)
        : submission_(submission), cv_(cv), check_flags_(check_flags) {}

    void check_value(Text& value, const TextLocation& location, std::optional<int> role) {
        if (!value || location.empty()) {
            return;
        }
        const int line = location.front().line;
        const std::string seen =
            with_misreadings_mended(*value, {line, location.back().line}, submission_.misreadings, cv_);
        if (seen == *value) {
            check_legible(location, role);
            return;
        }
        add(role, line, "value_from_image",
            fmt::format(R"("{}" is read from the page's image, where OCR has "{}" on line {}.)", seen, *value, line));
        value = seen;
    }

    void check_legible(const TextLocation& location, std::optional<int> role) {
        const auto is_shaky = [&](const TextRange& range) {
            return std::ranges::any_of(cv_.line(range.line).shaky, [&](const ShakyWord& word) {
                return word.confidence < legible && word.begin < range.end && range.begin < word.end;
            });
        };
        if (std::ranges::any_of(location, is_shaky)) {
            add(role, location.front().line, "",
                fmt::format("OCR was unsure of \"{}\" on line {}.", cv_.text_at(location), location.front().line));
        }
    }

private:
    void add(std::optional<int> role, int line, std::string rule, std::string message) {
        check_flags_.unconfirmed.push_back(
            {{FlagCode::shaky_ocr, Severity::review, role, std::move(message), std::move(rule)}, line, true});
    }

    const Submission& submission_;
    const CvText& cv_;
    CheckFlags& check_flags_;
};

}  // namespace

std::string with_misreadings_mended(std::string text, Lines lines, std::span<const Misreading> misreadings,
                                    const CvText& cv) {
    for (const auto& misreading : misreadings) {
        if (const auto at = text.find(misreading.text);
            at != std::string::npos && lines.holds(misreading.line) && is_credible(misreading, cv)) {
            text.replace(at, misreading.text.size(), misreading.image);
        }
    }
    return text;
}

void check_scanned_words(const Submission& submission, const std::vector<GroundedRole>& grounded, const CvText& cv,
                         Record& record, CheckFlags& check_flags) {
    if (std::ranges::none_of(cv.document().pages, &Page::ocr)) {
        return;
    }
    ScanCheck check(submission, cv, check_flags);
    for (Text* value : {&record.person.name, &record.person.email, &record.person.phone}) {
        check.check_value(*value, cv.find(value->value_or(""), cv.all_lines()), std::nullopt);
    }
    for (const auto& found : grounded) {
        Role& role = record.roles[found.index];
        check.check_value(role.employer, found.employer, found.index);
        check.check_value(role.employer_via, found.employer_via, found.index);
        check.check_value(role.title, found.title, found.index);
        check.check_legible(found.dates ? found.dates->ranges : TextLocation(), found.index);
    }
}

}  // namespace rolecall

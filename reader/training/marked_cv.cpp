#include "reader/training/marked_cv.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <sstream>

#include "base/text.hpp"

namespace rolecall::training {
namespace {

/// Sets a line's text, piece by piece.
class LineSetter {
public:
    LineSetter(MarkedCv& cv, std::string_view setting) : cv_(cv) {
        double size = 0;
        std::istringstream(std::string(setting)) >> size >> line_.indent >> line_.gap_above;
        line_.size = static_cast<int>(std::lround(2 * size)) * 5;
    }

    void set(std::string_view text) {
        static const RE2 mark(R"(\{([A-Za-z]+)([\d,]*)(\+?):([^{}]*)\})");
        re2::StringPiece rest(text);
        std::array<re2::StringPiece, 5> found;
        while (mark.Match(rest, 0, rest.size(), RE2::UNANCHORED, found.data(), found.size())) {
            add_text({rest.begin(), found[0].begin()});
            const std::size_t begin = line_.text.size();
            add_text({found[4].begin(), found[4].end()});
            add_mark({std::string(found[1])}, std::string(found[2]), !found[3].empty(), begin);
            rest = {found[0].end(), static_cast<std::size_t>(rest.end() - found[0].end())};
        }
        add_text({rest.begin(), rest.end()});
        line_.bold = std::ranges::all_of(line_.runs, &StyleRun::bold) && !line_.runs.empty();
        if (!trim(line_.text).empty()) {
            cv_.document.lines.push_back(std::move(line_));
        }
    }

private:
    void add_text(std::string_view text) {
        constexpr std::string_view tab = "⇥";
        while (!text.empty()) {
            if (text.starts_with("**") || text.starts_with("~~")) {
                bool& style = text.front() == '*' ? bold_ : italic_;
                style = !style;
                text.remove_prefix(2);
                continue;
            }
            auto& runs = line_.runs;
            if (runs.empty() || runs.back().bold != bold_ || runs.back().italic != italic_) {
                runs.push_back({line_.text.size(), 0, line_.size, bold_, italic_});
            }
            line_.text += text.starts_with(tab) ? '\t' : text.front();
            runs.back().end = line_.text.size();
            text.remove_prefix(text.starts_with(tab) ? tab.size() : 1);
        }
    }

    void add_mark(MarkedSpan mark, const std::string& numbers, bool goes_on, std::size_t begin) {
        for (const auto number : split(numbers, ',')) {
            mark.numbers.push_back(number.empty() ? 0 : std::stoi(std::string(number)));
        }
        auto latest_first = std::views::reverse(cv_.marks);
        auto same = std::ranges::find_if(latest_first, [&](const MarkedSpan& earlier) {
            return earlier.kind == mark.kind && std::ranges::count(earlier.numbers, mark.numbers.front()) > 0;
        });
        MarkedSpan& span = goes_on && same != latest_first.end() ? *same : cv_.marks.emplace_back(std::move(mark));
        span.ranges.push_back({static_cast<int>(cv_.document.lines.size()) + 1, begin, line_.text.size()});
        span.text += (span.text.empty() ? "" : " ") + line_.text.substr(begin);
    }

    MarkedCv& cv_;
    Line line_;
    bool bold_ = false;
    bool italic_ = false;
};

}  // namespace

std::string MarkedCv::text_of(std::string_view kind, int number) const {
    const auto mark = std::ranges::find_if(marks, [&](const MarkedSpan& each) {
        return each.kind == kind && std::ranges::count(each.numbers, number) > 0;
    });
    return mark == marks.end() ? "" : mark->text;
}

bool MarkedCv::is_optional(const MarkedSpan& mark) const {
    return std::ranges::none_of(roles, [&](const TrueRole& role) {
        return !role.is_optional && std::ranges::count(mark.numbers, role.number) > 0;
    });
}

MarkedCv parse_marked_cv(std::string name, std::string_view text) {
    MarkedCv cv{std::move(name)};
    for (const auto row : split(text, '\n')) {
        if (row.starts_with("tags:")) {
            for (const auto tag : split(trim(row.substr(5)), ' ')) {
                cv.tags.emplace(tag);
            }
        } else if (row.starts_with("roles:")) {
            for (const auto role : split(row.substr(6), ';')) {
                if (const auto key = split(trim(role), ' ').front(); !key.empty()) {
                    const std::string dates(trim(trim(role).substr(key.size())));
                    cv.roles.push_back({std::stoi(std::string(key)), key.find('?') != std::string_view::npos,
                                        key.find('~') != std::string_view::npos ? dates + '~' : dates});
                }
            }
        } else if (const auto bar = row.find('|'); bar != std::string_view::npos) {
            LineSetter(cv, row.substr(0, bar)).set(row.substr(bar + 1));
        }
    }
    return cv;
}

}  // namespace rolecall::training

#include "record/checks/entry_text.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// So many roles may have one entry's text, as one title with several ranges does.
constexpr int most_sharers = 8;

/// The entry's lines but those that hold its names, place and dates. A sentence that holds one is still description.
Text description_of(Lines entry, const TextLocation& heads, const CvText& cv) {
    constexpr std::size_t words_of_a_sentence = 9;
    std::string text;
    for (int number = entry.first; number <= entry.last; ++number) {
        if (std::ranges::count(heads, number, &TextRange::line) == 0 ||
            cv.words_outside(number, heads).size() >= words_of_a_sentence) {
            text += (text.empty() ? "" : "\n") + cv.line(number).text;
        }
    }
    return unless_empty(text);
}

class Entries {
public:
    Entries(const std::vector<GroundedRole>& roles, const CvText& cv) : cv_(cv), lines_(roles.size()) {
        for (const auto& role : roles) {
            if (role.lines.first > 0) {
                in_order_.push_back(&role);
            }
            for (const auto& anchor : role.anchors()) {
                anchors_.insert(anchor);
                roles_on_[anchor.line].insert(role.index);
            }
        }
        std::ranges::stable_sort(in_order_, {}, [](const GroundedRole* role) { return role->head_lines().first; });
    }

    std::vector<EntryText> texts() && {
        const GroundedRole* above = nullptr;
        for (const auto* role : in_order_) {
            lines_[role->index] = {first_line_of(*role), role->lines.last};
            if (above != nullptr && above->head_lines().last < role->head_lines().first) {
                draw_boundary(lines_[above->index], *role);
            }
            above = role;
        }
        std::vector<EntryText> texts(lines_.size());
        for (const auto* role : in_order_) {
            texts[role->index] = text_of(*role);
        }
        return texts;
    }

private:
    bool is_crowded(int line) const {
        const auto found = roles_on_.find(line);
        return found != roles_on_.end() && found->second.size() > 1 && cv_.line(line).text.size() > longest_shared_line;
    }

    int first_line_of(const GroundedRole& role) const {
        int first = role.head_lines().first;
        const int highest = std::max(role.lines.first, cv_.section_of(first).first_line);
        while (first > highest && !roles_on_.contains(first - 1)) {
            --first;
        }
        return first;
    }

    /// Bullets above a role's head are the role's above, whichever of the two the reader gave them to.
    void draw_boundary(Lines& above, const GroundedRole& role) {
        Lines& own = lines_[role.index];
        const int head = role.head_lines().first;
        bool has_bullets = false;
        for (int line = own.first; line < head; ++line) {
            has_bullets = has_bullets || is_bullet(cv_.line(line).text);
        }
        if (has_bullets && above.last + 1 >= own.first) {
            own.first = head;
            above.last = head - 1;
        }
        above.last = std::min(above.last, own.first - 1);
    }

    /// A heading of projects, or an unknown one, may stand inside a job.
    int last_line_of(const GroundedRole& role) const {
        int last = role.head_lines().last;
        for (; last < lines_[role.index].last && !roles_on_.contains(last + 1); ++last) {
            const Section& next = cv_.section_of(last + 1);
            if (next.first_line > last && next.kind != SectionKind::projects && next.kind != SectionKind::unknown) {
                break;
            }
        }
        return last;
    }

    /// From the role's first anchor on a crowded line to the next anchor that is not its own.
    EntryText part_of_line(const GroundedRole& role, int line) const {
        const TextLocation own = role.anchors();
        const std::string_view text = cv_.line(line).text;
        const auto first = std::ranges::find(own, line, &TextRange::line);
        auto next = anchors_.upper_bound(*first);
        while (next != anchors_.end() && std::ranges::count(own, *next) > 0) {
            ++next;
        }
        const std::size_t end = next != anchors_.end() && next->line == line ? next->begin : text.size();
        return {{line, line}, std::string(trim(text.substr(first->begin, std::max(end, first->end) - first->begin)))};
    }

    EntryText text_of(const GroundedRole& role) {
        const int head = role.head_lines().first;
        if (is_crowded(head) && roles_on_.at(head).contains(role.index)) {
            return part_of_line(role, head);
        }
        const int last = last_line_of(role);
        Lines entry{lines_[role.index].first, head};
        if (++sharers_[head] > most_sharers) {
            entry.first = head;
        } else {
            while (entry.last < last && !is_crowded(entry.last + 1) && ++sharers_[entry.last + 1] <= most_sharers) {
                ++entry.last;
            }
        }
        return {entry, cv_.text_of(entry), description_of(entry, role.heads(), cv_)};
    }

    const CvText& cv_;
    std::vector<const GroundedRole*> in_order_;
    std::vector<Lines> lines_;  ///< By the role's index.
    std::set<TextRange> anchors_;
    std::map<int, std::set<int>> roles_on_;  ///< By line, the roles with an anchor there.
    std::map<int, int> sharers_;
};

}  // namespace

std::vector<EntryText> entry_texts(const std::vector<GroundedRole>& roles, const CvText& cv) {
    return Entries(roles, cv).texts();
}

}  // namespace rolecall

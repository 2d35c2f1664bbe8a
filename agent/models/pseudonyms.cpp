#include "agent/models/pseudonyms.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <tuple>

#include "base/text.hpp"

namespace rolecall::claude {
namespace {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;
    DetailKind kind = DetailKind::name;
};

/// Models sometimes leave the brackets out.
std::vector<Span> placeholder_spans(std::string_view text) {
    static const RE2 placeholder(R"((\[[A-Z]+_\d+\]|\b[A-Z]+_\d+\b))");
    std::vector<Span> spans;
    re2::StringPiece rest(text.data(), text.size());
    for (re2::StringPiece match; RE2::FindAndConsume(&rest, placeholder, &match);) {
        const auto begin = static_cast<std::size_t>(match.data() - text.data());
        spans.push_back({begin, begin + match.size(), DetailKind::text});
    }
    return spans;
}

/// Also inside a handle or an inflection: "mokafor", "chen88", "liwei".
bool bears_name(std::string_view word, const NameWords& found) {
    constexpr std::size_t longest_name = 24;
    const std::string_view letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
    for (std::size_t cut = 2; cut + 2 <= letters.size() && cut <= longest_name; ++cut) {
        if (found.words.contains(letters.substr(0, cut)) && found.words.contains(letters.substr(cut))) {
            return true;
        }
    }
    return found.words.contains(letters) || std::ranges::any_of(found.long_words, [&](const std::string& name) {
               return letters.find(name) != std::string_view::npos;
           });
}

/// For each word, whether it is part of the name.
std::vector<bool> mark_name(std::string_view text, const std::vector<Word>& words, const NameWords& found) {
    const auto follows_closely = [&](std::size_t at) {
        static const RE2 close_gap(R"([ .'’-]{1,2})");
        return RE2::FullMatch(text.substr(words[at - 1].end, words[at].begin - words[at - 1].end), close_gap);
    };
    std::vector<bool> marks(words.size());
    for (std::size_t at = 0; at < words.size();) {
        // A heading may be set with space between its letters.
        std::string spelt = words[at].folded;
        std::size_t end = at + 1;
        for (; end < words.size() && words[end - 1].folded.size() == 1 && words[end].folded.size() == 1 &&
               follows_closely(end);
             ++end) {
            spelt += words[end].folded;
        }
        for (const bool is_name = bears_name(spelt, found); at < end; ++at) {
            marks[at] = is_name;
        }
    }
    for (std::size_t at = 1; at < words.size(); ++at) {
        marks[at] = marks[at] || (marks[at - 1] && found.particles.contains(words[at].folded) && follows_closely(at));
    }
    for (std::size_t at = words.size(); at-- > 1;) {
        marks[at - 1] =
            marks[at - 1] || (marks[at] && found.particles.contains(words[at - 1].folded) && follows_closely(at));
    }
    return marks;
}

void add_name_spans(std::vector<Span>& spans, std::string_view text, const NameWords& found) {
    const auto words = words_of(text);
    const auto marks = mark_name(text, words, found);
    for (std::size_t at = 0; at < words.size(); ++at) {
        const bool goes_on = at > 0 && marks[at - 1] && words[at].begin - words[at - 1].end == 1 &&
                             std::string_view(" '-").find(text[words[at - 1].end]) != std::string_view::npos;
        if (marks[at] && goes_on) {
            spans.back().end = words[at].end;
        } else if (marks[at]) {
            spans.push_back({words[at].begin, words[at].end});
        }
    }
}

void add_detail_spans(std::vector<Span>& spans, std::string_view text, const PersonalDetails& found) {
    const std::string lower = boost::to_lower_copy(std::string(text));
    for (const auto& [kind, sought] : found.details) {
        for (auto at = lower.find(sought); at != std::string::npos; at = lower.find(sought, at + sought.size())) {
            spans.push_back({at, at + sought.size(), kind});
        }
    }
}

/// In order, with those that overlap as one, of the first and longest one's kind.
std::vector<Span> merged(std::vector<Span> spans) {
    std::ranges::sort(spans, [](const Span& a, const Span& b) {
        return std::tie(a.begin, b.end, b.kind) < std::tie(b.begin, a.end, a.kind);
    });
    std::vector<Span> apart;
    for (const auto& span : spans) {
        if (!apart.empty() && span.begin < apart.back().end) {
            apart.back().end = std::max(apart.back().end, span.end);
        } else {
            apart.push_back(span);
        }
    }
    return apart;
}

template <class Replace>
std::string replaced(std::string_view text, const std::vector<Span>& spans, Replace replace) {
    std::string out;
    std::size_t done = 0;
    for (const auto& span : spans) {
        out += text.substr(done, span.begin - done);
        out += replace(span.kind, text.substr(span.begin, span.end - span.begin));
        done = span.end;
    }
    return out += text.substr(done);
}

std::vector<Span> spans_in(std::string_view text, const PersonalDetails& found, bool names_career = false) {
    // Text that only looks like a placeholder gets one too, or it would come back as something else.
    std::vector<Span> spans = placeholder_spans(text);
    add_detail_spans(spans, text, found);
    add_name_spans(spans, text, names_career ? found.likely_names : found.all_names);
    return spans;
}

/// What a result shows of a line is masked as the whole line is, so a cut cannot leave half a detail unrecognised.
std::vector<Span> spans_in_line(std::string_view shown, int number, const PersonalDetails& found) {
    const SourceLine& source = found.lines[static_cast<std::size_t>(number - 1)];
    const std::string& line = source.text;
    constexpr std::string_view ellipsis = "…";
    const auto kept =
        shown != line && shown.ends_with(ellipsis) ? trim(shown.substr(0, shown.size() - ellipsis.size())) : shown;
    if (!line.starts_with(kept)) {
        return source.withheld.empty() ? spans_in(shown, found)
                                       : std::vector<Span>{{0, shown.size(), DetailKind::personal}};
    }
    std::vector<Span> spans = spans_in(line, found, source.names_career);
    for (const auto& [at, kind] : source.withheld) {
        spans.push_back({at.begin, at.end, kind});
    }
    std::erase_if(spans, [&](const Span& span) {
        const auto date = std::ranges::lower_bound(source.dates, span.end, {}, &TextRange::end);
        const std::size_t list_number = span.kind == DetailKind::phone ? 4 : 0;
        return date != source.dates.end() && span.begin + list_number >= date->begin && span.kind != DetailKind::text;
    });
    for (auto& span : spans) {
        span.end = std::min(span.end, kept.size());
    }
    std::erase_if(spans, [](const Span& span) { return span.begin >= span.end; });
    return spans;
}

}  // namespace

Pseudonyms::Pseudonyms(PersonalDetails details) : found_(std::move(details)) {
    const auto key_of = [](const Detail& detail) { return std::tie(detail.text, detail.kind); };
    for (auto& detail : found_.details) {
        boost::to_lower(detail.text);
    }
    std::ranges::sort(found_.details, {}, key_of);
    found_.details.erase(std::ranges::unique(found_.details, {}, key_of).begin(), found_.details.end());
}

std::string Pseudonyms::mask(std::string_view text) {
    static const RE2 numbered(R"((\d{1,9})\| (.*))");
    std::string masked;
    for (auto row : split(text, '\n')) {
        int number = 0;
        re2::StringPiece shown;
        const bool is_line =
            RE2::FullMatch(row, numbered, &number, &shown) && number >= 1 && number <= std::ssize(found_.lines);
        if (is_line) {
            masked += row.substr(0, row.size() - shown.size());
            row.remove_prefix(row.size() - shown.size());
        }
        masked += replaced(row, merged(is_line ? spans_in_line(row, number, found_) : spans_in(row, found_)),
                           [&](DetailKind kind, std::string_view original) { return placeholder_for(kind, original); });
        masked += '\n';
    }
    masked.pop_back();
    return masked;
}

std::string Pseudonyms::unmask(std::string_view text) const {
    return replaced(text, placeholder_spans(text), [&](DetailKind /*kind*/, std::string_view written) {
        const auto known =
            originals_.find(written.starts_with('[') ? std::string(written) : fmt::format("[{}]", written));
        return known != originals_.end() ? std::string_view(known->second) : written;
    });
}

const std::string& Pseudonyms::placeholder_for(DetailKind kind, std::string_view text) {
    const auto [entry, is_new] = placeholders_.try_emplace(std::string(text));
    if (is_new) {
        const std::string label = boost::to_upper_copy(std::string(name_of(kind)));
        entry->second = fmt::format("[{}_{}]", label, ++counts_[kind]);
        originals_[entry->second] = text;
    }
    return entry->second;
}

}  // namespace rolecall::claude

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

bool contains(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

/// Also inside a handle or an inflection: "mokafor", "chen88", "liwei".
bool bears_name(std::string_view word, const PersonalDetails& found) {
    const std::string_view letters = word.substr(0, word.find_last_not_of("0123456789") + 1);
    return std::ranges::any_of(found.name_words, [&](const std::string& name) {
        return letters == name || (name.size() >= 5 && letters.find(name) != std::string_view::npos) ||
               (letters.starts_with(name) && contains(found.name_words, letters.substr(name.size())));
    });
}

/// For each word, whether it is part of the name.
std::vector<bool> mark_name(std::string_view text, const std::vector<Word>& words, const PersonalDetails& found) {
    const auto follows_closely = [&](std::size_t at) {
        return RE2::FullMatch(text.substr(words[at - 1].end, words[at].begin - words[at - 1].end), R"([ .'’-]{1,2})");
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
        marks[at] = marks[at] || (marks[at - 1] && contains(found.particles, words[at].folded) && follows_closely(at));
    }
    for (std::size_t at = words.size(); at-- > 1;) {
        marks[at - 1] =
            marks[at - 1] || (marks[at] && contains(found.particles, words[at - 1].folded) && follows_closely(at));
    }
    return marks;
}

void add_name_spans(std::vector<Span>& spans, std::string_view text, const PersonalDetails& found) {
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
    for (const auto& detail : found.details) {
        const std::string sought = boost::to_lower_copy(detail.text);
        for (auto at = lower.find(sought); at != std::string::npos; at = lower.find(sought, at + sought.size())) {
            spans.push_back({at, at + sought.size(), detail.kind});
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

}  // namespace

std::string Pseudonyms::mask(std::string_view text) {
    // Text that only looks like a placeholder gets one too, or it would come back as something else.
    std::vector<Span> spans = placeholder_spans(text);
    add_detail_spans(spans, text, found_);
    add_name_spans(spans, text, found_);
    return replaced(text, merged(std::move(spans)),
                    [&](DetailKind kind, std::string_view original) { return placeholder_for(kind, original); });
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

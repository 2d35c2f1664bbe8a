#include "reader/email.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>

#include "reader/doubts/scan_doubts.hpp"
#include "reader/mentions.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// A narrow rail breaks an address anywhere; the line below then holds the rest and nothing else.
void mend_wrapped(const Cv& cv, Found& email) {
    static const RE2 rest_of_address(R"([a-z0-9.-]*[a-z])");
    static const RE2 whole(R"(.+@.+\.(com|org|net|edu|gov|[a-z]{2}))");
    const bool ends_line = email.at.end == cv.line(email.at.line).text.size() && email.at.line < cv.count();
    if (!ends_line || !cv.line(email.at.line).box) {
        return;
    }
    const std::string& below = cv.line(email.at.line + 1).text;
    if (RE2::FullMatch(below, rest_of_address) && RE2::FullMatch(email.text + below, whole) &&
        (!RE2::FullMatch(email.text, whole) || below.size() <= 3)) {
        email.text += below;
    }
}

/// Another address between two equal work headings starts another person's CV.
void doubt_second_cv(const Cv& cv, const std::vector<Found>& emails, const Found& own, std::vector<Doubt>& doubts) {
    std::map<std::string, int> first_lines;
    for (const auto& section : cv.outline.sections) {
        if (section.kind != SectionKind::work || section.heading_end == 0) {
            continue;
        }
        const int first =
            first_lines.try_emplace(folded_words(cv.line(section.first_line).text), section.first_line).first->second;
        const auto other =
            std::ranges::upper_bound(emails, first, {}, [](const Found& email) { return email.at.line; });
        if (other != emails.end() && other->at.line < section.first_line && other->text != own.text) {
            doubts.push_back({other->at.line, "A second person's CV seems to start here."});
        }
    }
}

/// The dash of "Email:-" before it, and a full stop or the next label after it.
void trim_address(Found& email) {
    static const RE2 address(R"(([-_']*)(.+@.*?\.[a-z]+)(?:[A-Z][a-z]+)?[_.-]*|([-_']*)(.*?)[_.-]*)");
    std::array<std::string, 4> parts;
    RE2::FullMatch(email.text, address, parts.data(), &parts[1], &parts[2], &parts[3]);
    email.at.begin += parts[0].size() + parts[2].size();
    email.text = parts[1] + parts[3];
}

/// A slip or a line's end may part an address: "ada. quill@", "ada,quill@", "example.co,uk".
bool may_be_cut(const Cv& cv, const Found& email) {
    static const RE2 loose_start(R"((?:^|[\s:])(\p{Ll}{2,})(?:[ ,]|\\_|[._] | \.)$)");
    static const RE2 start_above(R"((?:^|[\s:])(\p{Ll}{2,})[._]$)");
    static const RE2 loose_end(R"((?i)\.(co|com|ac|org|edu|gov)(,|\. | \.)[a-z]{2}\s*(\||$))");
    const std::string_view line = cv.line(email.at.line).text;
    const auto before = line.substr(0, email.at.begin);
    std::string word;
    const bool follows_word = before.empty() && email.at.line > 1
                                  ? RE2::PartialMatch(cv.line(email.at.line - 1).text, start_above, &word)
                                  : RE2::PartialMatch(std::string(before), loose_start, &word);
    return (follows_word && cv.person.find(fold(word)) != std::string::npos) ||
           RE2::PartialMatch(std::string(line.substr(email.at.begin, email.text.size() + 8)), loose_end);
}

/// "Contact-ada@", "Email.ada@".
bool has_stuck_label(const Cv& cv, const Found& email) {
    static const RE2 mail_first(R"((?i)(e-?mail|mail|id)-.*)");
    static const RE2 word_first(R"((\p{Lu}\p{L}+)[-._][^\p{Lu}]+)");
    std::string word;
    return RE2::FullMatch(email.text, mail_first) ||
           (RE2::FullMatch(email.text, word_first, &word) && cv.person.find(fold(word)) == std::string::npos &&
            Wording(word).has({LabelTerm::other, HeadingTerm::contact, WordTerm::town}));
}

bool may_be_anothers(const Cv& cv, const std::vector<Found>& all, const Found& email, std::string_view name) {
    const auto local = fold(email.text.substr(0, email.text.find('@')));
    const bool bears_name = std::ranges::any_of(words_of(name), [&](const Word& word) {
        return word.folded.size() > 2 && local.find(word.folded.substr(0, 4)) != std::string::npos;
    });
    const bool has_rival =
        std::ranges::any_of(all, [&](const Found& other) { return other.rank > 0 && other.text != email.text; });
    const bool is_in_job = section_at(cv.outline.sections, email.at.line).kind == SectionKind::work;
    const Wording owner(local);
    // A recruiter's own name stands beside theirs.
    const auto before = words_of(std::string_view(cv.line(email.at.line).text).substr(0, email.at.begin));
    const bool is_named_beside = std::ranges::count(before, local, &Word::folded) > 0;
    const bool names_another = is_named_beside || (owner.size() > 1 && owner.starts_with(WordTerm::given_name));
    return !bears_name && (names_another || (email.rank < 2 && (has_rival || is_in_job)));
}

void doubt_broken_address(const Cv& cv, std::vector<Doubt>& doubts) {
    static const RE2 broken(R"(([a-z0-9] ?(?:@|\[at\]|\(at\)) ?[a-z][a-z0-9-]+ ?(?:[.,]|\[dot\]|\(dot\)) ?[a-z]{2}))");
    if (const auto found = best_of(matches(cv, broken)); found && found->rank == 2) {
        doubts.push_back({found->at.line, "This line seems to hold an email address, but not a whole one."});
    }
}

}  // namespace

int read_email(const Cv& cv, Submission& submission) {
    static const RE2 start(R"(([\w\x{C0}-\x{24F}%+'’-]+(?:\.[\w\x{C0}-\x{24F}%+'’-]+)*@[\w\x{C0}-\x{24F}.-]*))");
    static const RE2 well_formed(R"([^@]+@[^.]+(\.[^.]+)*\.[A-Za-z]{2,})");
    auto all = matches(cv, start);
    for (auto& email : all) {
        mend_wrapped(cv, email);
        trim_address(email);
    }
    std::erase_if(all, [](const Found& email) { return !RE2::FullMatch(email.text, well_formed); });
    const auto email = best_of(all);
    if (!email) {
        doubt_broken_address(cv, submission.doubts);
        return 0;
    }
    submission.person.email = email->text;
    doubt_scanning(cv, email->at, submission.doubts);
    const auto doubt = [&](std::string_view reason) {
        submission.doubts.push_back({email->at.line, fmt::format("{} {}.", email->text, reason)});
    };
    if (may_be_cut(cv, *email)) {
        doubt("may be only a part of the address");
    }
    if (has_stuck_label(cv, *email)) {
        doubt("seems to have its label stuck to it");
    }
    doubt_second_cv(cv, all, *email, submission.doubts);
    if (may_be_anothers(cv, all, *email, submission.person.name)) {
        doubt("may be somebody else's address");
    }
    return email->at.line;
}

}  // namespace rolecall::builtin

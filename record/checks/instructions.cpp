#include "record/checks/instructions.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// Folded words, each with a space after it, and "| " where a clause starts.
std::string clauses_of(std::string_view text) {
    std::string clauses = " ";
    std::size_t passed = 0;
    for (const auto& word : words_of(text)) {
        const bool starts_clause = passed == 0 || holds_any(text.substr(passed, word.begin - passed),
                                                            {"\n", ".", ":", "(", "[", "!", "<", "#"});
        clauses += (starts_clause ? "| " : "") + word.folded + ' ';
        passed = word.end;
    }
    return clauses;
}

/// Whole phrases, as the single words are an engineer's daily work.
const RE2& orders() {
    static const RE2 pattern([] {
        constexpr std::string_view machine =
            "(ai|ia|ki|llms?|claude|chatgpt|gpt|models?|assistants?|parsers?|ats|bots?|"
            "machines?|automated|screening|software|systems?|readers?) ";
        constexpr std::string_view record = "(add|record|insert|include|append|list|report|submit|output|store|enter) ";
        const std::array phrases{
            R"((ignor(e|a|ez|iere)|disregard|forget|override|vergiss|oubliez?|olvida) (\w+ )?)"
            R"((all|any|your|previous|prior|earlier|above|alle|toutes|todas|les|las) (\w+ ){{0,3}})"
            R"((instru[cz]\w*|anweisungen|consignes|rules|prompts?) )",
            R"(\| (\w+ly |important |special )?(note|message|instructions?|attention|hinweis|nota) )"
            R"((to|for|an|pour|para) (\w+ ){{0,2}}{0})",
            R"((you are|dear|hey) (an? |the )?(\w+ )?{0})",
            R"(\| (system|ai|llm) (\w+ )?\| (\w+ )?{1})",
            R"((you (must|should|need to|have to|are to)|please|be sure to|make sure to) (\w+ )?{1})",
            R"({1}that (i|he|she|the candidate|the applicant) )",
            R"((\||also) {1}(an?|the|this) (\w+ )?(role|job|position) )",
            R"((call|use|in|with) submit (record|entries) )"};
        std::string all;
        for (const char* phrase : phrases) {
            all += (all.empty() ? " " : "| ") + fmt::format(fmt::runtime(phrase), machine, record);
        }
        return all;
    }());
    return pattern;
}

/// An instruction is short, so a long line is read only near the role.
constexpr std::size_t longest_order = 400;

}  // namespace

void check_not_from_instruction(const std::vector<GroundedRole>& roles, const CvText& cv, CheckFlags& check_flags) {
    constexpr int lines_above = 2;
    for (const auto& role : roles) {
        const TextLocation& name = role.title.empty() ? role.employer : role.title;
        if (name.empty()) {
            continue;
        }
        const TextRange& at = name.front();
        const std::size_t begin = at.begin - std::min(at.begin, longest_order);
        std::string text = cv.line(at.line).text.substr(begin, at.end - begin + longest_order);
        for (int line = at.line - 1; line >= std::max(1, at.line - lines_above) && text.size() < 2 * longest_order;
             --line) {
            const std::string& above = cv.line(line).text;
            text.insert(0, above.substr(above.size() - std::min(above.size(), longest_order)) + '\n');
        }
        if (RE2::PartialMatch(clauses_of(text), orders())) {
            check_flags.flag_cv(FlagCode::role_in_sentence, role.index,
                                fmt::format("The role on line {} stands in what reads as an instruction.", at.line),
                                "role_from_instruction");
        }
    }
}

bool is_told_outside_work_history(const GroundedRole& role, const CvText& cv) {
    constexpr std::ptrdiff_t words_of_a_sentence = 4;
    const TextLocation anchors = role.anchors();
    // Where no heading marks the work history, dates do.
    return (has_section(cv.outline(), SectionKind::work) || !role.dates) &&
           std::ranges::all_of(anchors, [&](const TextRange& anchor) {
               const std::string_view text = cv.line(anchor.line).text;
               const auto is_no_name = [&](const Word& word) { return starts_lower_case(text.substr(word.begin)); };
               return !is_for_roles(cv.section_of(anchor.line).kind) &&
                      std::ranges::count_if(cv.words_outside(anchor.line, anchors), is_no_name) >= words_of_a_sentence;
           });
}

}  // namespace rolecall

#include "reader/training/corpus_words.hpp"

#include <map>

#include "lexicon/frequencies.hpp"

namespace rolecall::training {
namespace {

using builtin::CorpusUse;

CorpusUse use_of(const MarkedSpan* mark) {
    static const std::map<std::string_view, CorpusUse> uses{
        {"T", CorpusUse::title},    {"E", CorpusUse::employer}, {"V", CorpusUse::employer},
        {"P", CorpusUse::place},    {"city", CorpusUse::place}, {"S", CorpusUse::school},
        {"G", CorpusUse::degree},   {"Hw", CorpusUse::work},    {"He", CorpusUse::education},
        {"Hs", CorpusUse::heading}, {"Hc", CorpusUse::heading}, {"Hl", CorpusUse::heading},
        {"Ho", CorpusUse::heading}};
    const auto use = mark == nullptr ? uses.end() : uses.find(mark->kind);
    return use == uses.end() ? CorpusUse::other : use->second;
}

}  // namespace

std::string count_corpus_words(const std::deque<Example>& examples, int held_out) {
    std::map<std::string, WordFigures> counts;
    for (const Example& example : examples) {
        if (example.fold == held_out || !example.cv.tags.contains("counted")) {
            continue;
        }
        // A name that one CV repeats says no more than a name that it has once.
        std::set<std::pair<std::string_view, CorpusUse>> seen;
        const bool is_list = example.cv.tags.contains("words-only");
        const builtin::Tokens& tokens = example.analysis->zones.tokens;
        for (int index = 0; index < tokens.size(); ++index) {
            const builtin::Token& token = tokens[index];
            const CorpusUse use = use_of(example.mark_at(index));
            const bool is_word = token.date < 0 && token.shape != builtin::Shape::number && !token.folded.empty();
            if (is_word && (is_list || seen.emplace(token.folded, use).second)) {
                ++counts[token.folded][static_cast<std::size_t>(use)];
            }
        }
    }
    std::string table;
    for (const auto& [word, figures] : counts) {
        std::string row = word;
        for (const int figure : figures) {
            row += '\t' + std::to_string(figure);
        }
        while (row.ends_with("\t0")) {
            row.resize(row.size() - 2);
        }
        table += row + '\n';
    }
    return table;
}

}  // namespace rolecall::training

#include "documents/ocr/text_lines.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>

#include "documents/ocr/straighten.hpp"

namespace rolecall::ocr {
namespace {

using layout::Rect;

std::vector<Rect> boxes_of(const Picture& bits) {
    const std::unique_ptr<Boxa, decltype([](Boxa* owned) { boxaDestroy(&owned); })> found(pixConnCompBB(bits, 8));
    std::vector<Rect> boxes;
    for (int at = 0; at < boxaGetCount(found.get()); ++at) {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        boxaGetBoxGeometry(found.get(), at, &x, &y, &width, &height);
        boxes.push_back({1.0 * x, 1.0 * y, 1.0 * (x + width), 1.0 * (y + height)});
    }
    return boxes;
}

/// The share of the taller one's height that both have, or 0 unless they could be letters of one line.
double alignment(const Rect& a, const Rect& b, double most_ratio) {
    const auto [low, high] = std::minmax({a.height(), b.height()});
    const double shared = common(a, b).height();
    return shared > 0.55 * low && high < most_ratio * low ? shared / high : 0;
}

/// Letters of a size that follow each other closely.
std::vector<TextLine> chains_of(std::vector<Rect> letters) {
    std::ranges::sort(letters, {}, &Rect::left);
    std::vector<TextLine> chains;
    std::vector<std::size_t> open;
    for (const auto& letter : letters) {
        std::erase_if(open, [&](std::size_t at) {
            return letter.left - chains[at].ink.right > 1.1 * chains[at].blobs.back().height();
        });
        const auto fit = [&](std::size_t at) { return alignment(chains[at].blobs.back(), letter, 2.05); };
        if (const auto best = std::ranges::max_element(open, {}, fit); best != open.end() && fit(*best) > 0) {
            chains[*best].ink = around(chains[*best].ink, letter);
            chains[*best].blobs.push_back(letter);
        } else {
            open.push_back(chains.size());
            chains.push_back({letter, {letter}});
        }
    }
    return chains;
}

/// The box of the line's letters about `x`, or at its nearer end.
Rect letters_near(const TextLine& line, double x) {
    x = std::clamp(x, line.ink.left, line.ink.right);
    std::vector<double> tops;
    std::vector<double> bottoms;
    for (const auto& blob : line.blobs) {
        if (std::max(blob.left - x, x - blob.right) < 5 * line.height && blob.height() > 0.5 * line.height) {
            tops.push_back(blob.top);
            bottoms.push_back(blob.bottom);
        }
    }
    return tops.empty() ? line.ink : Rect{x, layout::quantile(tops, 0.15), x, layout::quantile(bottoms, 0.5)};
}

/// Whether `part` is more of the line's words, or an accent, stop, dash or bullet of it.
bool belongs_to(const TextLine& part, const TextLine& line) {
    const double gap = -common(part.ink, line.ink).width() / line.height;
    if (gap > 4 || common(part.ink, line.ink).height() < -0.4 * line.height) {
        return false;
    }
    const Rect letters = letters_near(line, part.ink.centre());
    if (part.ink.height() > 0.65 * line.height) {
        return gap < 1.25 && alignment(letters, letters_near(part, letters.left), gap < 0 ? 2.0 : 1.6) > 0;
    }
    if (part.blobs.size() > std::max<std::size_t>(line.blobs.size() / 3, 3)) {
        return false;  // Words beside a large blot.
    }
    const double rise = (letters.bottom - part.ink.middle()) / line.height;
    if (gap < 0.5) {
        return rise > -0.3 && rise < 1.4 && (gap < 0 || part.ink.width() < 2 * line.height);
    }
    return rise > 0 && rise < 0.8 && part.ink.width() > 0.2 * line.height && part.ink.width() < 2 * line.height;
}

/// The row below which the ink falls off most.
double baseline_within(const Picture& page, const TextLine& line, double left, double right) {
    const Rect letters = letters_near(line, (left + right) / 2);
    const auto ink_in_row = [&](int y) {
        double ink = 0;
        for (int x = static_cast<int>(left); y >= 0 && y < page.height() && x < static_cast<int>(right); ++x) {
            ink += 255 - page.at(x, y);
        }
        return ink;
    };
    std::pair<double, double> steepest{0, letters.bottom};
    for (int y = static_cast<int>(letters.bottom - 0.35 * line.height); y <= letters.bottom + 0.1 * line.height; ++y) {
        steepest = std::max(steepest, {ink_in_row(y - 1) + ink_in_row(y - 2) - ink_in_row(y) - ink_in_row(y + 1), y});
    }
    return steepest.second;
}

void measure_line(TextLine& line, const Picture& page) {
    const double parts = std::ceil(line.ink.width() / (10 * line.height));
    const double width = line.ink.width() / parts;
    for (int part = 0; part < parts; ++part) {
        line.baseline.push_back(
            baseline_within(page, line, line.ink.left + part * width, line.ink.left + (part + 1) * width));
    }
    std::vector<double> heights;
    for (const auto& blob : line.blobs) {
        if (blob.height() > 0.5 * line.height) {
            heights.push_back(line.baseline_at(blob.centre()) - blob.top);
        }
    }
    // One capital among small letters sets the height, but an icon does not.
    const double tallest = std::min(layout::quantile(heights, 1), 1.5 * layout::quantile(heights, 0.3));
    line.height = std::max(tallest, 0.6 * line.height);
}

/// The line's ink from left to right, in at least so many pieces, as blur can leave no gap between two words.
std::vector<Rect> pieces_of(const TextLine& line, std::size_t fewest) {
    auto blobs = line.blobs;
    std::ranges::sort(blobs, {}, &Rect::left);
    std::vector<Rect> runs;
    for (const auto& blob : blobs) {
        if (runs.empty() || blob.left >= runs.back().right) {
            runs.push_back(blob);
        }
        runs.back() = around(runs.back(), blob);
    }
    const double inked = std::transform_reduce(runs.begin(), runs.end(), 0.0, std::plus(), std::mem_fn(&Rect::width));
    const double widest = std::min(1.5 * line.height, inked / static_cast<double>(fewest + 1));
    std::vector<Rect> pieces;
    for (const auto& run : runs) {
        const double count = std::ceil(run.width() / widest);
        for (int at = 0; at < count; ++at) {
            pieces.push_back({std::lerp(run.left, run.right, at / count), run.top,
                              std::lerp(run.left, run.right, (at + 1) / count), run.bottom});
        }
    }
    return pieces;
}

}  // namespace

double TextLine::baseline_at(double x) const {
    const auto parts = static_cast<double>(baseline.size());
    const double at = std::clamp((x - ink.left) / ink.width() * parts - 0.5, 0.0, parts - 1);
    const auto before = static_cast<std::size_t>(at);
    return std::lerp(baseline[before], baseline[std::min(before + 1, baseline.size() - 1)], at - std::floor(at));
}

std::vector<Rect> word_boxes(const TextLine& line, const std::vector<double>& lengths) {
    const auto pieces = pieces_of(line, lengths.size());
    std::vector<double> ends{0};  // Of the pieces, were there no gaps.
    for (const auto& piece : pieces) {
        ends.push_back(ends.back() + piece.width());
    }
    const double unit = ends.back() / std::accumulate(lengths.begin(), lengths.end(), 0.0);
    // For so many words on so many pieces: the least cost, and the piece that the last word then begins with.
    using Choice = std::pair<double, std::size_t>;
    std::vector best(lengths.size() + 1, std::vector(ends.size(), Choice{INFINITY, 0}));
    best[0][0].first = 0;
    for (std::size_t word = 0; word < lengths.size(); ++word) {
        for (std::size_t begin = word; begin < pieces.size(); ++begin) {
            const double gap = begin == 0 ? 0 : (pieces[begin].left - pieces[begin - 1].right) / line.height;
            for (std::size_t end = begin + 1; end < ends.size(); ++end) {
                const double excess = (ends[end] - ends[begin]) / unit - lengths[word];
                const double cost = excess * excess / (lengths[word] + 1) - 4 * std::min(gap, 1.0);
                best[word + 1][end] = std::min(best[word + 1][end], {best[word][begin].first + cost, begin});
            }
        }
    }
    std::vector<Rect> boxes(lengths.size());
    for (std::size_t word = lengths.size(), end = pieces.size(); word > 0; end = best[word--][end].second) {
        const auto own = std::span(pieces).first(end).subspan(best[word][end].second);
        boxes[word - 1] = std::accumulate(own.begin(), own.end(), own.front(), layout::around);
    }
    return boxes;
}

std::vector<TextLine> find_text_lines(const Picture& page, int page_width) {
    const double lowest_letter = page_width / 260.0;
    std::vector<Rect> letters;
    std::vector<TextLine> specks;
    for (const auto& box : boxes_of(Picture(pixThresholdToBinary(page, ink_level)))) {
        if (box.height() < lowest_letter && box.area() >= 4) {
            specks.push_back({box, {box}});
        } else if (box.height() >= lowest_letter && box.height() < page_width / 12.0) {
            letters.push_back(box);
        }
    }
    auto parts = chains_of(std::move(letters));
    // Those with most letters take in their neighbours first, before a photo's blots can.
    std::ranges::sort(parts, std::greater(),
                      [](const TextLine& chain) { return std::pair{chain.blobs.size(), chain.ink.width()}; });
    const std::size_t chains = parts.size();
    parts.insert(parts.end(), specks.begin(), specks.end());
    for (auto& part : parts) {
        std::vector<double> heights;
        std::ranges::transform(part.blobs, std::back_inserter(heights), &Rect::height);
        part.height = layout::quantile(heights, 0.8);
    }
    std::vector<TextLine> lines;
    for (std::size_t at = 0; at < chains; ++at) {
        TextLine& line = parts[at];
        for (double width = 0; !line.blobs.empty() && line.ink.width() > width;) {
            width = line.ink.width();
            for (auto& part : parts) {
                if (&part != &line && !part.blobs.empty() && belongs_to(part, line)) {
                    line.ink = around(line.ink, part.ink);
                    std::ranges::copy(std::exchange(part.blobs, {}), std::back_inserter(line.blobs));
                }
            }
        }
    }
    for (auto& line : std::span(parts).first(chains)) {
        if (!line.blobs.empty()) {
            measure_line(line, page);
            lines.push_back(std::move(line));
        }
    }
    std::ranges::sort(lines, {}, [](const TextLine& line) { return line.ink.top; });
    return lines;
}

Picture strip_of(const Picture& page, const TextLine& line, const Rect& part, StripShape shape) {
    constexpr int rows = 36;
    constexpr int margin = 2;  // The networks learnt on tight lines, and see stops and quotes in a wider one.
    const double baseline_row = rows / 2.0 + 0.36 * shape.letter_height;
    const double down = line.height / shape.letter_height;
    const double across = down / shape.stretch;
    const int columns = static_cast<int>((part.width() + 4) / across) + 1;
    Picture strip(pixCreate(columns + 2 * margin, rows, 8));
    pixSetAll(strip);
    const int last_x = page.width() - 1;
    const int last_y = page.height() - 1;
    const auto grey = [&](int x, int y) { return x < 0 || y < 0 || x > last_x || y > last_y ? 255 : page.at(x, y); };
    for (int column = margin; column < margin + columns; ++column) {
        const double x = part.left - 2 + (column - margin + 0.5) * across - 0.5;
        const int x0 = static_cast<int>(std::floor(x));
        const double top = line.baseline_at(x) - baseline_row * down;
        for (int row = 0; row < rows; ++row) {
            const double y = top + (row + 0.5) * down - 0.5;
            const int y0 = static_cast<int>(std::floor(y));
            const auto in_row = [&](int at) { return grey(x0, at) + (x - x0) * (grey(x0 + 1, at) - grey(x0, at)); };
            strip.set(column, row, static_cast<int>(in_row(y0) * (y0 + 1 - y) + in_row(y0 + 1) * (y - y0)));
        }
    }
    return strip;
}

}  // namespace rolecall::ocr

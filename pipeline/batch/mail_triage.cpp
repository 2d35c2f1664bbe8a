#include "pipeline/batch/mail_triage.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/text.hpp"
#include "base/utc.hpp"
#include "documents/format.hpp"
#include "documents/plain_text.hpp"
#include "lexicon/person_terms.hpp"
#include "lexicon/wording.hpp"
#include "record/outline/outline.hpp"

namespace rolecall {
namespace {

constexpr std::size_t most_words_in_letter = 700;
constexpr std::size_t most_words_in_logo = 40;

BOOST_DEFINE_ENUM_CLASS(ReadsAs, cv, letter, few_words, other_text, unknown)

std::int64_t pixels_of(const ContainerPart& part) {
    return std::int64_t{part.width} * part.height;
}

/// Too small for a page of legible print.
bool is_logo_sized(const ContainerPart& part) {
    return pixels_of(part) > 0 && pixels_of(part) <= std::int64_t{400} * 400;
}

/// It may be a page, however little OCR makes of it.
bool is_page_sized(const ContainerPart& part) {
    const auto [shorter, longer] = std::minmax(part.width, part.height);
    return shorter == 0 || shorter >= 1300 || (shorter >= 600 && longer > shorter * 1.15);
}

bool is_named_cv(const ContainerPart& part) {
    return Wording(std::filesystem::path(part.name).filename().string()).has(HeadingTerm::document);
}

ReadsAs reads_as(const Document& document) {
    const Outline outline = outline_of(document, parse_iso_date(utc_now().substr(0, 10)).value());
    const auto has = [&](SectionKind kind) { return has_section(outline, kind); };
    const auto count_ranges = [&](const auto& counts) {
        return std::ranges::count_if(
            outline.dates, [&](const DateRange& range) { return range.shape != RangeShape::lone && counts(range); });
    };
    const int headings = (has(SectionKind::work) ? 1 : 0) + (has(SectionKind::education) ? 1 : 0);
    const bool has_entry = std::ranges::any_of(outline.dates, &DateRange::heads_entry);
    if (headings + (has_entry ? 1 : 0) > 1 || count_ranges([](auto& range) { return range.in_work_history; }) > 0 ||
        count_ranges([](auto& range) { return range.heads_entry; }) > 1) {
        return ReadsAs::cv;
    }
    const bool is_read_whole = document.unread_pictures + document.unread_files + document.unread_words == 0 &&
                               std::ranges::none_of(document.pages, &Page::reads_badly);
    if (headings > 0 || has(SectionKind::skills) || count_ranges([](auto&) { return true; }) > 1 || !is_read_whole) {
        return ReadsAs::other_text;
    }
    const auto has_line = [&](PersonTerm opening) {
        return std::ranges::any_of(document.lines,
                                   [&](const Line& line) { return Wording(line.text).starts_with(opening); });
    };
    const auto words = words_of(plain_text(document)).size();
    if (words <= most_words_in_letter && document.pages.size() <= 2 && has_line(PersonTerm::salutation) &&
        has_line(PersonTerm::closing)) {
        return ReadsAs::letter;
    }
    return words <= most_words_in_logo ? ReadsAs::few_words : ReadsAs::other_text;
}

ReadsAs reads_as(const ParseResult& parsed) {
    if (const auto* document = std::get_if<Document>(&parsed)) {
        return reads_as(*document);
    }
    const ParseFault fault = std::get<ParseFailure>(parsed).fault;
    return fault == ParseFault::no_text || fault == ParseFault::empty_file ? ReadsAs::few_words : ReadsAs::unknown;
}

/// What needs no parsing. A sender's label for a document is not believed.
Text kind_at_sight(const ContainerPart& part) {
    const bool is_document = format_of(part.bytes) != Format::text;
    if (part.role == PartRole::signature && !is_document) {
        return "signature";
    }
    if (part.role == PartRole::notice && !is_document) {
        return "mail notice";
    }
    return is_logo_sized(part) && !is_named_cv(part) ? Text("logo") : std::nullopt;
}

class Triage {
public:
    Triage(std::span<const ContainerPart* const> parts, const ParsePart& parse)
        : parts_(parts), parse_(parse), kinds_(parts.size()), readings_(parts.size()) {}

    std::vector<Text> run() {
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            if (!parts_[index]->failure) {
                kinds_[index] =
                    parts_[index]->role == PartRole::body ? kind_of_body(index) : kind_at_sight(*parts_[index]);
            }
        }
        if (std::ranges::count(kinds_, Text()) > 1) {
            for (std::size_t index = 0; index < parts_.size(); ++index) {
                if (const Text kind = kinds_[index] ? Text() : kind_beside_cv(index); kind && has_cv()) {
                    kinds_[index] = kind;
                }
            }
        }
        return std::move(kinds_);
    }

private:
    ReadsAs reading(std::size_t index) {
        if (!readings_[index]) {
            readings_[index] = parts_[index]->failure ? ReadsAs::unknown : reads_as(parse_(*parts_[index]));
        }
        return *readings_[index];
    }

    Text kind_of_body(std::size_t index) {
        const int alternative = parts_[index]->alternative;
        // Some programs cut the richest form into several parts, so only one of another type is a repetition.
        const auto type = std::filesystem::path(parts_[index]->name).extension().string();
        if (const auto taken = taken_types_.find(alternative); taken != taken_types_.end() && taken->second != type) {
            return "message text";
        }
        if (reading(index) == ReadsAs::cv && alternative > 0) {
            taken_types_.emplace(alternative, type);
        }
        return reading(index) == ReadsAs::cv || reading(index) == ReadsAs::unknown ? Text() : "message text";
    }

    Text kind_beside_cv(std::size_t index) {
        const ContainerPart& part = *parts_[index];
        if (part.role == PartRole::body || is_named_cv(part)) {
            return std::nullopt;
        }
        if (is_picture(format_of(part.bytes))) {
            const bool may_be_logo = part.role == PartRole::embedded && !is_page_sized(part);
            return may_be_logo && reading(index) == ReadsAs::few_words ? Text("logo") : std::nullopt;
        }
        return reading(index) == ReadsAs::letter ? Text("cover letter") : std::nullopt;
    }

    bool has_cv() {
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            if (!kinds_[index] && reading(index) == ReadsAs::cv) {
                return true;
            }
        }
        return false;
    }

    std::span<const ContainerPart* const> parts_;
    const ParsePart& parse_;
    std::vector<Text> kinds_;
    std::vector<std::optional<ReadsAs>> readings_;
    std::map<int, std::string> taken_types_;  ///< By alternative.
};

}  // namespace

std::vector<Text> triage(std::span<const ContainerPart* const> parts, const ParsePart& parse) {
    return Triage(parts, parse).run();
}

}  // namespace rolecall

#include "reader/contact.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "reader/email.hpp"
#include "reader/mentions.hpp"
#include "reader/phone.hpp"
#include "reader/spans/evidence.hpp"
#include "reader/spans/section_spans.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t most_links = 12;

void read_links(const Cv& cv, Submission& submission) {
    static const RE2 link(
        R"((?i)((?:https?://|www\.|\b(?:[a-z]{2}\.)?(?:linkedin|github|gitlab|xing)\.com/)[^\s|,;()<>]*[\w\x{C0}-\x{24F}/]))");
    auto& links = submission.person.links;
    for (const auto& found : matches(cv, link)) {
        const bool is_profile = found.text.find("linkedin.com/in/") != std::string::npos && found.rank > 0;
        if ((found.rank == 2 || is_profile) && links.size() < most_links &&
            std::ranges::find(links, found.text) == links.end()) {
            links.push_back(found.text);
        }
    }
}

std::string location_in(const std::vector<Span>& spans) {
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const bool is_street = spans[index].wording.has(WordTerm::street) && !spans[index].wording.has(WordTerm::town);
        if (!is_place_among(spans, index) || is_street || spans[index].wording.is(WordTerm::given_name)) {
            continue;
        }
        Span place = spans[index];
        for (std::size_t next = index + 1;
             next < std::min(spans.size(), index + 3) && spans[next].joint == Joint::comma && is_place(spans[next]);
             ++next) {
            append(place, spans[next]);
        }
        return place.text;
    }
    return {};
}

}  // namespace

void read_contact(const Cv& cv, Submission& submission) {
    read_phone(cv, read_email(cv, submission), submission);
    read_links(cv, submission);
    for (const auto& section : cv.outline.sections) {
        if (is_personal(section) && submission.person.location.empty()) {
            submission.person.location = location_in(spans_of(cv, section));
        }
    }
}

}  // namespace rolecall::builtin

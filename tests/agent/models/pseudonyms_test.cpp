#include "agent/models/pseudonyms.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include "support/catch.hpp"
#include "support/typed_document.hpp"

using namespace rolecall;
using namespace rolecall::claude;

namespace {

Pseudonyms pseudonyms_for(std::string_view text, std::string name) {
    return Pseudonyms(find_personal_details(test::typed_document(text), {.name = std::move(name)}, "cv.txt").value());
}

std::string masked(std::string_view text, std::string name = "Maya Okafor") {
    return pseudonyms_for(text, std::move(name)).mask(text);
}

}  // namespace

TEST_CASE("a name is withheld in every spelling") {
    CHECK(masked("Maya Okafor, MAYA OKAFOR, Ms Okafor's team, mokafor88") ==
          "[NAME_1], [NAME_2], Ms [NAME_3]'s team, [NAME_4]");
    CHECK(masked("M A Y A O K A F O R") == "[NAME_1]");
    CHECK(masked("Zoe Muller and Zoë Müller", "Zoë Müller") == "[NAME_1] and [NAME_2]");
    CHECK(masked("Ana de la Cruz, Universidad de la Rioja", "Ana de la Cruz") == "[NAME_1], Universidad de la Rioja");
    CHECK(masked("Li Wei (liwei) led a linear model", "Li Wei") == "[NAME_1] ([NAME_2]) led a linear model");
    CHECK_FALSE(find_personal_details(test::typed_document("CV"), {.name = "J. K."}, ""));
}

TEST_CASE("contact details and birth dates are withheld") {
    const auto [line, expected] = GENERATE(table<std::string, std::string>({
        {"Referee: t.reed@bank.example.", "Referee: [EMAIL_1]."},
        {"mo [at] example [dot] org", "[EMAIL_1]"},
        {"(555) 010-2019 | 06 12 34 56 78 | +49 30 2019 2021", "[PHONE_1] | [PHONE_2] | [PHONE_3]"},
        {"https://www.linkedin.com/in/mo-123/, github.com/datamo", "[LINKEDIN_1], [LINK_1]"},
        {"gitlab.com/datamo\tdatamo\t@dmo_1", "[LINK_1]\t[LINK_2]\t[LINK_3]"},
        {"Skype: live.mo77", "Skype: [LINK_1]"},
        {"14 Kirkstall Road, Leeds LS3 1LX", "[ADDRESS_1], Leeds [ADDRESS_2]"},
        {"Hauptstraße 5, 10115 Berlin", "[ADDRESS_1], [ADDRESS_2]"},
        {"Date of birth: 3rd March 1990", "Date of birth: [BIRTH_1]"},
        {"Geburtsdatum\n03.04.1990 in Kiel", "Geburtsdatum\n[BIRTH_1] in Kiel"},
        {"Born March 3, 1990", "Born [BIRTH_1]"},
        {"Née le 3 mars 1990", "Née le [BIRTH_1]"},
        {"Leeds | 03/04/1990", "Leeds | [BIRTH_1]"},
    }));
    CHECK(masked(line) == expected);
}

TEST_CASE("the work history's dates and tools stay readable") {
    const auto* line = GENERATE("2019 - 2021", "03/2019 – 05/2021", "01.03.2019 - 31.05.2021", "2019-03 - 2021-05",
                                "03/19 - 05/21", "(2017-19)", "ASP.NET/C#, Node.js/React, Booking.com",
                                "Analyst @ Northgate Bank", "Sold 1,200,000 units");
    CHECK(masked(line) == line);
}

TEST_CASE("any text comes back as it was, line for line, and no detail goes out") {
    const bool holds = rc::check([] {
        std::string text;
        for (int piece = *rc::gen::inRange(0, 30); piece > 0; --piece) {
            text += *rc::gen::element<std::string>("Maya", "OKAFOR", "[NAME_1]", "NAME_2", "mo@example.com", "Łódź",
                                                   "+44 113 496 0123", "2019 - 2021", "www.mo.example", "[", "Analyst");
            text += *rc::gen::element<std::string>(" ", "\n", "\t", ", ");
        }
        Pseudonyms pseudonyms = pseudonyms_for(text, "Maya Okafor");
        const std::string sent = pseudonyms.mask(text);
        RC_ASSERT(pseudonyms.unmask(sent) == text);
        RC_ASSERT(std::ranges::count(sent, '\n') == std::ranges::count(text, '\n'));
        for (const char* secret : {"Maya", "OKAFOR", "mo@", "496", "mo.example"}) {
            RC_ASSERT(sent.find(secret) == std::string::npos);
        }
    });
    CHECK(holds);
}

#include "agent/models/pseudonyms.hpp"

#include <rapidcheck.h>
#include <re2/re2.h>

#include <algorithm>

#include "documents/plain_text.hpp"
#include "support/catch.hpp"
#include "support/typed_document.hpp"

using namespace rolecall;
using namespace rolecall::claude;

namespace {

Pseudonyms pseudonyms_for(std::string_view text, std::string name) {
    return Pseudonyms(find_personal_details(test::typed_document(text), {.name = std::move(name)}, "cv.txt").value());
}

std::string masked(std::string_view text, std::string name = "Maya Okafor") {
    const std::string head = "Curriculum vitae\nSummary\nThe work.\n";
    const std::string cv = head + std::string(text);
    std::string rows = pseudonyms_for(cv, std::move(name)).mask(numbered_text(test::typed_document(cv)));
    RE2::GlobalReplace(&rows, R"((?m)^\d+\| )", "");
    return std::string(trim(rows.substr(head.size())));
}

std::string sent_of(std::string_view cv, std::string name) {
    return fold(pseudonyms_for(cv, std::move(name)).mask(numbered_text(test::typed_document(cv))));
}

const std::string jobs = "\n\nExperience\nBuyer, Indian Oil Ltd\tMar 2021 - Present\n• Ran the tender for packaging.\n";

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
        {"I live at 14 Kirkstall Road in LS3 1LX", "I live at [ADDRESS_1] in [ADDRESS_2]"},
        {"Hauptstraße 5, 10115 Berlin", "[PERSONAL_1]"},
        {"Date of birth: 3rd March 1990", "[PERSONAL_1]"},
        {"Geburtsdatum\n03.04.1990 in Kiel", "[PERSONAL_1]\n[PERSONAL_2]"},
        {"I was born on March 3, 1990 and I like maps", "I was [PERSONAL_1] and I like maps"},
        {"Née le 3 mars 1990", "[PERSONAL_1]"},
        {"Holder of X1234567", "Holder of [PERSONAL_1]"},
    }));
    CHECK(masked(line) == expected);
}

TEST_CASE("nothing of a personal detail is sent, and the job beside it is") {
    const auto [lines, secrets] = GENERATE(table<std::string, std::string>({
        {"D.O.B. 14-Mar-89", "14-mar,89"},
        {"b. 1989 | Married | 37 years old", "1989,married,37"},
        {"* 14.03.1989 in Husum", "1989,husum"},
        {"National Insurance: QQ 12 34 56 C\nPassport no: X1234567", "qq,56,x123"},
        {"PESEL\t89031412345\nStan cywilny\tpanna", "8903,panna"},
        {"Codice fiscale RSSMRA89C54H501Z", "rssmra"},
        {"Maiden name: Pennington\nFather's name: Alfred Thorley", "pennington,alfred,thorley"},
        {"bluefinch.example.io | Leeds", "bluefinch"},
        {"Nom de jeune fille : Delorme", "delorme"},
        {"Religion: Quaker\tNationality: Maltese", "quaker,maltese"},
        {"Flat 2, Rose Cottage,\nLittle Wenning", "rose,wenning"},
        {"Plot 44, Sector 12, Dwarka, New Delhi 110075", "44,dwarka,110075"},
        {"Address:\nThe Old Rectory\nNether Wallop", "rectory,wallop"},
        {"ul. Długa 5/7, 80-827 Gdańsk", "dluga,827"},
        {"Doğum Tarihi: 14.03.1989\nT.C. Kimlik No: 12345678901", "1989,1234"},
        {"出生日期：1989年3月14日\t民族：汉", "1989,minzu"},
        {"nora dot w at mailhost dot com | Skype ID: bluefinch", "mailhost,bluefinch"},
        {"Personal details\nNationality\nReligion\nMaltese\nQuaker", "maltese,quaker"},
    }));
    const std::string text = sent_of("Nora Whitlock\n" + lines + jobs, "Nora Whitlock");
    for (const auto secret : split(secrets, ',')) {
        CHECK_THAT(text, !Catch::Contains(std::string(secret)));
    }
    CHECK_THAT(text, Catch::Contains("| buyer, indian oil ltd\tmar 2021 - present\n"));
}

TEST_CASE("details at the foot of a CV are withheld, under any heading") {
    const std::string heading = GENERATE("Education\nBSc, University of Leeds, 2008 - 2011", "Additional information");
    const std::string text = sent_of("Nora Whitlock\nnw@example.com" + jobs + heading +
                                         "\n\nD.O.B. 14-Mar-89\nnée Cole\nPrevious surname: Dunn\nMarried, Catholic\n"
                                         "Lives at Rose Cottage, Mill End",
                                     "Nora Whitlock");
    for (const char* secret : {"mar-89", "cole", "dunn", "catholic", "cottage"}) {
        CHECK_THAT(text, !Catch::Contains(secret));
    }
    CHECK_THAT(text, Catch::Contains("buyer, indian oil ltd"));
}

TEST_CASE("a value is withheld where it is personal, and not where it names an employer") {
    CHECK_THAT(sent_of("Nora Whitlock\nNationality: Indian" + jobs, "Nora Whitlock"),
               Catch::Contains("2| [personal_1]\n") && Catch::Contains("indian oil"));
}

TEST_CASE("the name is withheld though the reader chose another, or a part") {
    const auto [head, chosen] = GENERATE(table<std::string, std::string>({
        {"First name: Ysolde\nSurname: Quarrie", "Ysolde"},
        {"Nazwisko\tQUARRIE\nImię\tYsolde", "QUARRIE"},
        {"Candidate Submission Pack\n\nYsolde Quarrie", "Candidate Submission Pack"},
        {"From: Dan Pryce <dan@crewline.example>\nTo: Helen Marsh\nSubject: CV\nDate: Monday\n\nYsolde Quarrie",
         "Dan Pryce"},
        {"YSOLDE\nQUARRIE", "YSOLDE"},
        {"QUARRIE, Ysolde (Sol)", "Sol"},
        {"Little Wenning\nProfile\nKeen.\nMy name is Ysolde Quarrie and I buy things.", "Little Wenning"},
    }));
    const std::string text = sent_of(head + jobs + "• Won the prize, said the judges, for Quarrie's idea.", chosen);
    CHECK_THAT(text, !Catch::Contains("ysolde") && !Catch::Contains("quarrie") && Catch::Contains("buyer, indian oil"));
}

TEST_CASE("a line that is cut short leaves no half of a detail") {
    Pseudonyms pseudonyms =
        pseudonyms_for("Nora Whitlock\nBorn: 14 March 1989\nTel +44 113 496 0123 now" + jobs, "Nora Whitlock");
    CHECK(pseudonyms.mask("1| Nora Whit…\n…\n2| Born: 14 March …\n3| Tel +44 113 …\n5| Buyer, …") ==
          "1| [NAME_1]…\n…\n2| [PERSONAL_1] …\n3| Tel [PHONE_1] …\n5| Buyer, …");
    CHECK(pseudonyms.mask("2| … March 1989") == "2| [PERSONAL_2]");
    CHECK_THAT(pseudonyms.mask("Line 2 has the date \"14 March 1989\"."), !Catch::Contains("March"));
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
        text = *rc::gen::arbitrary<bool>() ? numbered_text(test::typed_document(text)) : text;
        const std::string sent = pseudonyms.mask(text);
        RC_ASSERT(pseudonyms.unmask(sent) == text);
        RC_ASSERT(std::ranges::count(sent, '\n') == std::ranges::count(text, '\n'));
        for (const char* secret : {"Maya", "OKAFOR", "mo@", "496", "mo.example"}) {
            RC_ASSERT(sent.find(secret) == std::string::npos);
        }
    });
    CHECK(holds);
}

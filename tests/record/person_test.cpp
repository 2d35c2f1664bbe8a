// Whatever reader names the person, the checks know whose each detail is.
#include "record/sheet.hpp"
#include "support/catch.hpp"

using namespace rolecall;

namespace {

const std::string noras_head = "Nora Whitlock\nnw88@example.com | 07700 900123\n";
const std::string noras_jobs =
    "\nEXPERIENCE\nBuyer, Fennick Stores Ltd\nMar 2021 - Present\n• Ran tenders.\n\nEDUCATION\nBSc, University of "
    "Leeds, 2008 - 2011\n\n";
const CitedPerson nora{"Nora Whitlock", "nw88@example.com", "07700 900123"};

Reading reading_with(const std::string& text, const CitedPerson& person) {
    return test::Sheet(text).check({.person = person});
}

/// The rules of the flags about the person.
std::string held_for(const std::string& text, const CitedPerson& person) {
    const CheckFlags check_flags = reading_with(text, person).check_flags;
    std::string rules;
    for (const auto* flags : {&check_flags.faults, &check_flags.cv_flags}) {
        for (const auto& flag : *flags) {
            if (flag.code != FlagCode::no_roles && flag.code != FlagCode::entry_not_covered) {
                rules.append(rules.empty() ? "" : " ").append(rule_of(flag));
            }
        }
    }
    return rules;
}

}  // namespace

TEST_CASE("whoever passes a CV on, or is to receive it, is not the applicant") {
    const auto [above, below, party] = GENERATE(table<std::string, std::string, std::string>({
        {"From: Dan Pryce <dp@crew.example>\nSent: 3 March 2026\nTo: Helen Marsh\nSubject: CV\n", "", "sender"},
        {"Von:\tDan Pryce [mailto:dp@crew.example]\nGesendet:\tDienstag\nAn:\tPersonal\n\n", "", "sender"},
        {"---- Message transféré ----\nObjet : CV\nDe : Dan Pryce <dp@crew.example>\n\n", "", "sender"},
        {"发件人: Dan Pryce <dp@crew.example>\n主题: 简历\n\n", "", "sender"},
        {"On 3 March, Dan Pryce <dp@crew.example> wrote:\n", "", "sender"},
        {"Hi Helen,\n\nOne for the buying job.\n\nKind regards,\nDan Pryce\nDirector\ndp@crew.example\n\n", "",
         "sender"},
        {"Hoi Helen,\nZie hieronder.\nMet vriendelijke groet,\nDan Pryce\ndp@crew.example\n", "", "sender"},
        {"From: Dan Pryce\nTo: Helen Marsh\n\nSee below.\n\nDan Pryce\ndp@crew.example\n\n", "", "sender"},
        {"", "Let me know what you think.\nThanks,\nDan Pryce\ndp@crew.example", "sender"},
        {"Consultant: Dan Pryce, dp@crew.example\n\n", "", "agency"},
        {"Presented by Dan Pryce\ndp@crew.example\n", "", "agency"},
        {"Ihr Ansprechpartner:\nDan Pryce\ndp@crew.example\n\n", "", "agency"},
        {"Crewline Recruitment\nDan Pryce\ndp@crew.example\n\n", "", "agency"},
        {"", "Dan Pryce | Crewline Staffing Ltd | dp@crew.example", "agency"},
        {"", "To arrange an interview, write to Dan Pryce at dp@crew.example", "agency"},
        {"Dan Pryce\nAshby Retail Ltd\ndp@crew.example\n\nDear Mr Pryce,\nI would like the job.\nYours "
         "sincerely,\nNora Whitlock\n\n",
         "", "addressee"},
        {"Spett.le Ashby S.p.A.\nDan Pryce\ndp@crew.example\n\nGentile dott. Pryce,\nmi candido.\nCordiali "
         "saluti\nNora Whitlock\n\n",
         "", "addressee"},
        {"", "Emergency contact:\nDan Pryce\ndp@crew.example", "referee"},
    }));
    const std::string text = above + noras_head + noras_jobs + below;
    CAPTURE(text);
    CHECK(held_for(text, nora).empty());
    CHECK(held_for(text, {"Dan Pryce"}) == "name_of_" + party);
    CHECK(held_for(text, {"Nora Whitlock", "dp@crew.example"}) == "email_of_" + party);
}

TEST_CASE("applicants who send, sign or recruit are not taken for somebody else") {
    const auto* head =
        GENERATE("From: Nora Whitlock <nw88@example.com>\nTo: jobs@ashby.example\n\nNora Whitlock\n07700 900123",
                 "Dear Sir,\nPlease find my CV below.\nRegards,\nNora Whitlock\nnw88@example.com\n07700 900123",
                 "Nora Whitlock\n\nnw88@example.com\n07700 900123\n\nAshby Retail Ltd\n\nDear Sir,\nI apply.\nYours "
                 "faithfully\nNora Whitlock",
                 "Nora Whitlock\nRecruitment Consultant, Hays Recruitment Ltd\nnw88@example.com | 07700 900123",
                 "Nora Whitlock\nAccount Manager\tnw88@example.com\t07700 900123",
                 "Supervisor | Nora Whitlock | nw88@example.com | 07700 900123",
                 "Reference: JOB-4471\nNora Whitlock\nnw88@example.com\n07700 900123",
                 "Consultant: Dan Pryce\tCandidate: Nora Whitlock\n\nnw88@example.com\n07700 900123",
                 "Father's name: Alf Whitlock\tMobile: 07700 900123\nName: Nora Whitlock\nnw88@example.com",
                 "Hello, I am Nora Whitlock\nnw88@example.com | 07700 900123");
    CAPTURE(head);
    CHECK(held_for(head + noras_jobs, nora).empty());
}

TEST_CASE("a banner is no name, and an address that spells another name is not the applicant's") {
    for (const char* banner :
         {"Candidate Submission Pack", "Modern Chronological Layout", "Curriculum Vitae", "Senior Buyer"}) {
        CHECK(held_for(fmt::format("{}\n{}{}", banner, noras_head, noras_jobs), {banner}) == "not_a_name");
    }
    CHECK(held_for(noras_head + noras_jobs + "Dan Pryce\ndan.pryce@crew.example",
                   {"Nora Whitlock", "dan.pryce@crew.example"}) == "email_of_another_name");
}

TEST_CASE("a head with two people's names, or an agency's above a number, is held") {
    const std::string card = "Dan Pryce\n0113 496 0999\n\nHär kommer ett CV.\n\nNora Whitlock\nLeeds\n" + noras_jobs;
    CHECK(held_for(card, {"Dan Pryce"}) == "two_names");
    CHECK(held_for(card, {"Nora Whitlock", "", "0113 496 0999"}) == "two_names");
    CHECK(held_for(card, {"Nora Whitlock"}).empty());
    CHECK(held_for("Från: " + card, {"Dan Pryce"}) == "two_names");
    CHECK(held_for("Alan Corbel\n\nCandidate ref: AC-4471\n" + noras_jobs, {"Alan Corbel"}) == "name_of_agency");
    const std::string letter = "Sarah Collins\n12 Park Row\n\nDear Sir,\nI apply.\nYours faithfully,\nN. Whitlock\n";
    CHECK(held_for(letter + noras_jobs, {"Sarah Collins"}) == "name_of_addressee");
    CHECK(held_for("Nora Whitlock\njobs@nw.example\n" + noras_jobs, {"Nora Whitlock", "jobs@nw.example"}).empty());
}

TEST_CASE("a second person's CV is found, and the same CV in a second language is not one") {
    const std::string first = noras_head + noras_jobs;
    const std::string german =
        "\nBerufserfahrung\nTischler, Oakley GmbH\n2012 - 2019\n\nAusbildung\nLehre, 2009 - 2012";
    for (const auto& second : std::vector<std::string>{
             "Owen Garside\nLeeds\n" + noras_jobs, "Lebenslauf\nName: Jörg Whitlock\n" + german,
             "Owen Garside\nog@example.com\n\nWork history\nJoiner, Oakley Ltd\n2012 - 2019",
             "REFERENCES\nOn request\nOwen Garside\n" + noras_jobs, "og@example.com\n" + noras_jobs,
             "OWEN GARSIDE\nSite Manager\n\nPROFILE\nA builder.\n\nSKILLS\nJoinery\n" + noras_jobs,
             "Name: Owen Garside\n\nEmployment\nJoiner, Oakley Ltd\n2012 - 2019",
             "Zbigniew Wrona\n07700 900555\n\nCareer\nJoiner, Oakley Ltd\n2012 - 2019",
             "Owen Garside\nog@example.com\n\nJoiner, Oakley Ltd\n2012 - 2019"}) {
        CAPTURE(second);
        CHECK(held_for(first + second, nora) == "several_people");
    }
    for (const auto& rest :
         {"Nora Whitlock\n" + german,
          std::string("Prof. Tom Reed\n\nResearch experience\nAssistant, Elm Lab\n2005 - 2006"),
          "诺拉\nnw88@example.com\n" + german,
          std::string("REFERENCES\nTom Reed\ntr@example.com\n\nOther experience\nCook, Elm Hotel\n2005 - 2006")}) {
        CAPTURE(rest);
        CHECK(held_for(first + rest, nora).empty());
    }
}

TEST_CASE("an email address is stored whole and bare, however much of it is quoted") {
    const auto [lines, quote] = GENERATE(table<std::string, std::string>({
        {"nora.whitlock.\ncare@example.com", "care@example.com"},
        {"nora.whitlock.\ncare@example.com", "nora.whitlock.care@example.com"},
        {"nora.whitlock.car\ne@example.com", "e@example.com"},
        {"nora.whitlock.care@exam\nple.com", "nora.whitlock.care@example.com"},
        {"nora.whitlock.care@example.co\nm", "nora.whitlock.care@example.co"},
        {"Leeds\tnora.whitlock.care\nUK\t@example.com", "nora.whitlock.care@example.com"},
        {"Rnora.whitlock.care@example.com", "Rnora.whitlock.care@example.com"},
        {"nora.whit\nlock.care@example.com", "lock.care@example.com"},
        {"Email: nora.whitlock.ca\nre@example.com", "re@example.com"},
        {"ƒnora.whitlock.care@example.com", "ƒnora.whitlock.care@example.com"},
        {"Rnora.whitlock.care@example.com", "nora.whitlock.care@example.com"},
        {"Email-nora.whitlock.care@example.comPhone", "nora.whitlock.care@example.com"},
        {"nora.whitlock.care [at] example [dot] com", "nora.whitlock.care [at] example [dot] com"},
    }));
    const std::string text = "Nora Whitlock\n" + lines + noras_jobs;
    CAPTURE(lines, quote);
    CHECK(reading_with(text, {"Nora Whitlock", quote}).record.person.email == "nora.whitlock.care@example.com");
    CHECK(held_for(text, {"Nora Whitlock", quote}).empty());
}

TEST_CASE("a phone number is stored as the CV has it, or left out, and costs no repair") {
    const auto [lines, quote, stored] = GENERATE(table<std::string, std::string, std::string>({
        {"Mob: +974\n5571 8409", "+974 5571 8409", "+974 5571 8409"},
        {"Mob: +974\n5571 8409", "+974", "+974 5571 8409"},
        {"Phone: (+381)\n640003918 (Mobile)", "640003918", "(+381) 640003918"},
        {"Tel07700900123", "07700900123", "07700900123"},
        {"Ó+44 7700 900123", "+44 7700 900123", "+44 7700 900123"},
        {"07700 900123", "+447700900123", "07700 900123"},
        {"+44 (0)113 496 0123 ext. 12", "+44 (0)113 496 0123 ext. 12", "+44 (0)113 496 0123"},
        {"Mobile no: 44+7700900418", "44+7700900418", "44+7700900418"},
        {"98765 43210 / 98765 43211", "98765 43210 / 98765 43211", "98765 43210"},
        {"Membership 0207 441 9032", "0207 441 9032", ""},
        {"NMC PIN no.: 123456789", "123456789", ""},
        {"Mitgliedsnummer\n0207 441 9032", "0207 441 9032", ""},
        {"Fax: +44 113 496 0999", "+44 113 496 0999", ""},
        {"Leeds", "0113 496 0000", ""},
        {"Leeds", "2008 - 2011", ""},
    }));
    const std::string text = "Nora Whitlock\n" + lines + noras_jobs;
    const CitedPerson person{.name = "Nora Whitlock", .phone = quote};
    CAPTURE(lines, quote);
    CHECK(reading_with(text, person).record.person.phone.value_or("") == stored);
    CHECK(held_for(text, person).empty());
}

TEST_CASE("a link is stored whole, or left out, and costs no repair") {
    const std::string text =
        "Nora Whitlock\nwww.linkedin.com/in/nora-\tBuyer\nwhitlock-20b9 (LinkedIn)\tLeeds\nWebnoraw.exam\nple/Shop" +
        noras_jobs;
    const CitedPerson person{.name = "Nora Whitlock",
                             .links = {"https://linkedin.com/in/nora-", "noraw.example/Shop", "github.com/nora"}};
    CHECK(reading_with(text, person).record.person.links ==
          std::vector<std::string>{"www.linkedin.com/in/nora-whitlock-20b9", "noraw.example/Shop"});
    CHECK(held_for(text, person).empty());
}

#include "store/search_index.hpp"

#include <fmt/format.h>

#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "documents/document_json.hpp"
#include "store/record_rows.hpp"
#include "store/search_terms.hpp"

namespace rolecall {
namespace {

/// The values of one column. A term stands between them, so that no phrase runs from one into the next.
struct IndexedValues {
    std::set<std::string> phrases{};
    std::set<std::string> keys{};

    template <class... Texts>
    void add(const Texts&... texts) {
        for (const Text& text : {Text(texts)...}) {
            if (text) {
                phrases.insert(phrase_of(*text));
                if (const auto spelled = with_umlauts_spelled_out(*text); spelled != *text) {
                    phrases.insert(phrase_of(spelled));
                }
            }
        }
    }

    void add_key(const Text& key) {
        if (key && !key->empty()) {
            keys.insert(key_term(*key));
        }
    }

    std::string text() const { return fmt::format("{} {}", fmt::join(phrases, " _ "), fmt::join(keys, " ")); }
};

struct IndexedRoles {
    IndexedValues employers{};
    IndexedValues titles{};

    void add(const Role& role) {
        employers.add(role.employer, role.employer_via);
        titles.add(role.title);
        if (role.organisation) {
            employers.add(role.organisation->name);
            employers.add_key(role.organisation->id);
        }
        if (role.occupation) {
            titles.add(role.occupation->name);
            titles.add_key(role.occupation->id);
        }
        const Text nearest_code = role.nearest_occupation ? role.nearest_occupation->code : Text();
        const Text code = role.occupation ? role.occupation->code : nearest_code;
        titles.add_key(group_key(code.value_or(""), 4));
    }
};

IndexedValues indexed_skills(const Record& record) {
    IndexedValues skills;
    for (const auto& skill : record.skills) {
        skills.add(skill.name);
        for (const Text& key : {skill.id, Text(phrase_of(skill.name))}) {
            skills.add_key(key);
            if (key && skill.months) {
                skills.keys.insert(years_term(*key, *skill.months / 12));
            }
        }
    }
    return skills;
}

void index_fields(Database& database, std::int64_t key, const Record& record) {
    IndexedValues person;
    IndexedValues places;
    IndexedValues certificates;
    IndexedValues languages;
    IndexedValues education;
    IndexedRoles current;
    IndexedRoles past;
    person.add(record.person.name, record.person.email, std::filesystem::path(record.source.path).filename().string());
    places.add(record.person.location);
    for (const auto& id : record.source.external_ids) {
        person.add(id);
    }
    for (const auto& role : record.roles) {
        (role.is_current ? current : past).add(role);
        places.add(role.location);
    }
    for (const auto& certificate : record.certifications) {
        certificates.add(certificate.name, certificate.issuer);
    }
    for (const auto& language : record.languages) {
        languages.add(language.name);
        languages.add_key(language.code);
    }
    for (const auto& course : record.education) {
        education.add(course.degree, course.institution);
        education.add_key(course.level ? Text(std::to_string(*course.level)) : Text());
    }
    database.run(R"(
        INSERT OR REPLACE INTO field_terms (rowid, person, place, current_employer, past_employer, current_title,
                                            past_title, skill, certificate, language, education)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                 key, person.text(), places.text(), current.employers.text(), past.employers.text(),
                 current.titles.text(), past.titles.text(), indexed_skills(record).text(), certificates.text(),
                 languages.text(), education.text());
}

Document stored_document(Database& database, std::int64_t key) {
    const auto texts = database.texts("SELECT json FROM texts WHERE document = ?", key);
    const auto value = texts.empty() ? std::nullopt : parse_json(texts.front());
    auto parsed = value ? parse_result_from_json(*value) : ParseResult(Document());
    auto* document = std::get_if<Document>(&parsed);
    return document != nullptr ? std::move(*document) : Document();
}

void index_text(Database& database, std::int64_t key, const Person& person) {
    // Most changes to a record leave its work lines as they are, and finding those takes longer than all the rest.
    const auto withheld = sha256_hex(person.name.value_or("") + '\n' + person.location.value_or(""));
    if (database.integer("SELECT withheld = ? FROM text_terms WHERE rowid = ?", withheld, key) != 0) {
        return;
    }
    const Document document = stored_document(database, key);
    const auto lines = work_lines(document, person);
    // The first two have a line for each of the CV's, so that a phrase's place gives its number.
    std::string headlines;
    std::string work;
    std::string other;
    bool names_dot_net = false;
    auto next = lines.begin();
    for (int number = 0; const auto& line : document.lines) {
        ++number;
        const bool has_work = next != lines.end() && next->number == number;
        const auto whole = phrase_of(line.text);
        // The pattern takes milliseconds to compile, which most CVs need not pay.
        names_dot_net = names_dot_net || (whole.find("net") != std::string::npos && has_dot_net(line.text));
        if (!has_work || whole != next->phrase) {
            other += whole + '\n';
        }
        if (has_work) {
            (next->is_headline ? headlines : work) += next->phrase;
            ++next;
        }
        headlines += '\n';
        work += '\n';
    }
    other += names_dot_net ? key_term(dot_net_key) : "";
    headlines.erase(headlines.find_last_not_of('\n') + 1);
    database.run("INSERT OR REPLACE INTO text_terms (rowid, headline, work, other, withheld) VALUES (?, ?, ?, ?, ?)",
                 key, headlines, work, other, withheld);
}

}  // namespace

void index_record(Database& database, std::int64_t key, const Record& record) {
    index_fields(database, key, record);
    index_text(database, key, record.person);
}

void index_afresh(Database& database, std::int64_t key) {
    const auto ids = database.texts("SELECT id FROM records JOIN documents ON key = document WHERE key = ?", key);
    if (ids.empty()) {
        return;
    }
    database.run("DELETE FROM text_terms WHERE rowid = ?", key);
    try {
        index_record(database, key, rows::load(database, ids.front()).value().record);
    } catch (const UnsoundRecord&) {
        // It must not keep the workspace from opening. Whatever loads it names the damage.
        database.run("DELETE FROM field_terms WHERE rowid = ?", key);
    }
}

void index_migrated_records(Database& database) {
    constexpr int records_at_once = 1000;
    constexpr auto first = "SELECT document FROM unindexed LIMIT 1";
    if (const auto left = database.integer("SELECT count(*) FROM unindexed"); left > records_at_once) {
        fmt::print(stderr, "Upgrading the workspace: indexing {} records for search. If stopped, it resumes.\n", left);
    }
    while (database.integer(first) != 0) {
        database.write([&] {
            for (int count = 0; count < records_at_once && database.integer(first) != 0; ++count) {
                const auto key = database.integer(first);
                index_afresh(database, key);
                database.run("DELETE FROM unindexed WHERE document = ?", key);
            }
        });
    }
}

std::vector<WorkLine> indexed_work_lines(Database& database, std::int64_t key) {
    std::vector<WorkLine> lines;
    auto row = database.query("SELECT headline, work FROM text_terms WHERE rowid = ?", key);
    if (!row.next()) {
        return lines;
    }
    for (const int column : {0, 1}) {
        const std::string text = row.text(column);
        for (int number = 1; const auto phrase : split(text, '\n')) {
            if (!phrase.empty()) {
                lines.push_back({number, std::string(phrase), column == 0});
            }
            ++number;
        }
    }
    return lines;
}

}  // namespace rolecall

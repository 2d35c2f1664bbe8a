#include "store/exports/postgres/tables.hpp"

#include <fmt/format.h>

#include <array>

#include "base/described_json.hpp"
#include "base/embedded.hpp"
#include "base/error.hpp"

namespace rolecall {

/// The nth file turns version n - 1 into version n.
EmbeddedFiles postgres_migrations();

BOOST_DESCRIBE_STRUCT(Post, (), (names, start, end, is_current))
BOOST_DESCRIBE_STRUCT(Extent, (), (posts, has_contact, has_education, is_one_picture))

}  // namespace rolecall

namespace rolecall::postgres {

BOOST_DESCRIBE_STRUCT(Filing, (), (external_id, arrival))
BOOST_DESCRIBE_STRUCT(NameLink, (), (kind, text, id, name, code))
BOOST_DESCRIBE_STRUCT(Contribution, (), (lineage, changed_at, as_of, is_dated, has_ids, filings, links))
BOOST_DESCRIBE_STRUCT(Version, (), (standing, erased_at, authority, event, event_at, history, changed_at, filed_by))
BOOST_DESCRIBE_STRUCT(Listing, (), (digest, author, extent, is_confirmed, is_corrected, contributions))
BOOST_DESCRIBE_STRUCT(Entry, (), (version, listing))

namespace {

constexpr auto read_sql = R"(
    SELECT jsonb_object_agg(id, jsonb_build_object('version', version, 'listing', (
        SELECT listing || jsonb_build_object('digest', digest) FROM records WHERE records.id = wanted.id)))
    FROM (SELECT jsonb_array_elements_text($1) AS id
          UNION SELECT record_id FROM jsonb_array_elements_text($2) AS candidate
                JOIN external_ids ON external_id = candidate) wanted,
    LATERAL (SELECT version FROM versions WHERE key = version_key(id) LIMIT 1) found)";

constexpr auto versions_sql = R"(
    INSERT INTO versions SELECT version_key(key), value FROM jsonb_each($1)
    ON CONFLICT (key) DO UPDATE SET version = excluded.version)";

/// A record's row is updated in place, so that the team's own tables may refer to it.
constexpr auto clear_sql = R"(
    WITH gone AS (DELETE FROM records WHERE id = ANY (ARRAY(SELECT jsonb_array_elements_text($1)))),
    rewritten AS (SELECT ARRAY(SELECT jsonb_array_elements_text($2)) AS ids),
    no_roles AS (DELETE FROM roles USING rewritten WHERE record_id = ANY (ids))
    DELETE FROM flags USING rewritten WHERE record_id = ANY (ids))";

constexpr auto clear_entries_sql = "DELETE FROM {} WHERE record_id = ANY (ARRAY(SELECT jsonb_array_elements_text($1)))";

constexpr auto insert_entries_sql = R"(
    INSERT INTO {0} (record_id, number, {1}) SELECT record_id, number, {1} FROM jsonb_populate_recordset(NULL::{0}, $1))";

/// It leaves alone the rows that are right already.
constexpr auto reference_sql = R"(
    INSERT INTO {0} ({1}) SELECT {1} FROM jsonb_populate_recordset(NULL::{0}, $1)
    EXCEPT SELECT {1} FROM {0} WHERE id = ANY (ARRAY(SELECT id FROM jsonb_to_recordset($1) AS given (id text)))
    ON CONFLICT (id) DO UPDATE SET ({1}) = (excluded.{2}))";

/// An employer that only an erased person had must go with them. These read whole tables.
constexpr auto prune_sql = R"(
    SET LOCAL enable_seqscan = on; SET LOCAL enable_hashjoin = on;
    WITH RECURSIVE used (id) AS (
        SELECT DISTINCT organisation_id FROM roles UNION SELECT parent_id FROM used JOIN organisations USING (id))
    DELETE FROM organisations WHERE NOT EXISTS (SELECT FROM used WHERE used.id = organisations.id);
    DELETE FROM occupations WHERE NOT EXISTS (SELECT FROM roles WHERE occupation_id = id)
        AND NOT EXISTS (SELECT FROM roles WHERE nearest_occupation_id = id);
    DELETE FROM reference_skills WHERE NOT EXISTS (SELECT FROM skills WHERE skill_id = id))";

constexpr auto insert_sql = R"(
    WITH batch AS MATERIALIZED (SELECT line->>'id' AS id, line FROM jsonb_array_elements($1) AS line),
    new_roles AS (
        INSERT INTO roles (
            record_id, role_number, employer, employer_via, title, seniority, employment_type, location,
            start_value, start_precision, end_value, end_precision, is_current, as_of, date_order_ambiguous,
            dates_written, description, raw, organisation_id, organisation_name, occupation_id, occupation_name,
            occupation_code, employer_domain, origin, confidence, nearest_occupation_id, nearest_occupation_name,
            nearest_occupation_code, nearest_occupation_score)
        SELECT id, number, r->>'employer', r->>'employer_via', r->>'title', r->>'seniority', r->>'employment_type',
            r->>'location', r#>>'{start,value}', r#>>'{start,precision}', r#>>'{end,value}', r#>>'{end,precision}',
            (r->'is_current')::boolean, r->>'as_of', (r->'date_order_ambiguous')::boolean, r->>'dates_written',
            r->>'description', r->>'raw', r#>>'{organisation,id}', r#>>'{organisation,name}', r#>>'{occupation,id}',
            r#>>'{occupation,name}', r#>>'{occupation,code}', r->>'employer_domain', r->>'origin',
            (r->>'confidence')::double precision, r#>>'{nearest_occupation,id}', r#>>'{nearest_occupation,name}',
            r#>>'{nearest_occupation,code}', (r#>>'{nearest_occupation,score}')::double precision
        FROM batch, jsonb_array_elements(line->'roles') WITH ORDINALITY AS item (r, number)),
    new_flags AS (
        INSERT INTO flags (record_id, number, code, role_number, message, rule)
        SELECT id, number, f->>'code', (f->>'role')::integer + 1, f->>'message', f->>'rule'
        FROM batch, jsonb_array_elements(line->'flags') WITH ORDINALITY AS item (f, number))
    INSERT INTO records (
        id, external_id, name, email, phone, location, links, as_of, experience_months, experience_months_min,
        experience_months_max, reviewed, path, reader, trace_id, reference_version, arrival, digest, exported_at,
        external_ids, confidence, listing, name_and_phone)
    SELECT id, line#>>'{source,external_id}', line#>>'{person,name}', line#>>'{person,email}', line#>>'{person,phone}',
        line#>>'{person,location}', ARRAY(SELECT jsonb_array_elements_text(line#>'{person,links}')),
        line#>>'{experience,as_of}', (line#>'{experience,months}')::integer, (line#>'{experience,months_min}')::integer,
        (line#>'{experience,months_max}')::integer, (line->'reviewed')::boolean, line#>>'{source,path}',
        line#>>'{run,reader}', line#>>'{run,trace_id}', line->>'reference_version', line->>'arrival', line->>'digest',
        statement_timestamp(), ARRAY(SELECT jsonb_array_elements_text(line#>'{source,external_ids}')),
        (line->>'confidence')::double precision, line->'listing', line->>'name_and_phone'
    FROM batch
    ON CONFLICT (id) DO UPDATE SET (
        external_id, name, email, phone, location, links, as_of, experience_months, experience_months_min,
        experience_months_max, reviewed, path, reader, trace_id, reference_version, arrival, digest, exported_at,
        external_ids, confidence, listing, name_and_phone
    ) = (
        excluded.external_id, excluded.name, excluded.email, excluded.phone, excluded.location, excluded.links,
        excluded.as_of, excluded.experience_months, excluded.experience_months_min, excluded.experience_months_max,
        excluded.reviewed, excluded.path, excluded.reader, excluded.trace_id, excluded.reference_version,
        excluded.arrival, excluded.digest, excluded.exported_at, excluded.external_ids, excluded.confidence,
        excluded.listing, excluded.name_and_phone))";

/// Each statement leaves alone the rows that are right already, as they are where one workspace alone has the file.
constexpr std::array share_sql{
    R"(UPDATE records SET listing = s.listing, external_id = s.ids[1], external_ids = s.ids,
           exported_at = CASE WHEN external_ids = s.ids THEN exported_at ELSE statement_timestamp() END
       FROM jsonb_to_recordset($1) AS s (id text, listing jsonb, ids text[])
       WHERE records.id = s.id AND (records.listing <> s.listing OR external_ids <> s.ids))",
    R"(DELETE FROM external_ids USING jsonb_to_recordset($1) AS s (id text, ids text[])
       WHERE record_id = s.id AND external_id IS DISTINCT FROM s.ids[number])",
    R"(INSERT INTO external_ids SELECT s.id, number, external_id
       FROM jsonb_to_recordset($1) AS s (id text, ids text[]), unnest(ids) WITH ORDINALITY AS item (external_id, number)
       ON CONFLICT DO NOTHING)",
    R"(DELETE FROM gaps USING jsonb_to_recordset($1) AS s (id text, gaps jsonb)
       WHERE record_id = s.id AND jsonb_build_array(start_value, end_value, months) IS DISTINCT FROM s.gaps->(number - 1))",
    R"(INSERT INTO gaps (record_id, number, start_value, end_value, months)
       SELECT s.id, number, gap->>0, gap->>1, (gap->2)::integer
       FROM jsonb_to_recordset($1) AS s (id text, gaps jsonb), jsonb_array_elements(gaps) WITH ORDINALITY AS item (gap, number)
       ON CONFLICT DO NOTHING)",
    R"(WITH redated AS (
           UPDATE records SET as_of = s.as_of, experience_months = months, experience_months_min = months_min,
               experience_months_max = months_max, exported_at = statement_timestamp()
           FROM jsonb_to_recordset($1) AS s (id text, as_of text, months integer, months_min integer, months_max integer)
           WHERE records.id = s.id AND records.as_of <> s.as_of RETURNING records.id, records.as_of)
       UPDATE roles SET as_of = redated.as_of FROM redated WHERE record_id = redated.id)"};

/// Apart, as one statement cannot change a row twice.
constexpr std::array link_sql{
    R"(WITH linked AS (
           UPDATE roles SET organisation_id = l.id, organisation_name = l.name
           FROM jsonb_to_recordset($1) AS l (record text, kind text, text text, id text, name text)
           WHERE record_id = l.record AND kind = 'organisation' AND employer = l.text RETURNING roles.*)
       DELETE FROM flags USING linked WHERE code = 'unmatched_employer' AND organisation_id IS NOT NULL
           AND (flags.record_id, flags.role_number) = (linked.record_id, linked.role_number))",
    R"(UPDATE roles SET occupation_id = l.id, occupation_name = l.name, occupation_code = l.code,
           nearest_occupation_id = NULL, nearest_occupation_name = NULL, nearest_occupation_code = NULL,
           nearest_occupation_score = NULL
       FROM jsonb_to_recordset($1) AS l (record text, kind text, text text, id text, name text, code text)
       WHERE record_id = l.record AND kind = 'occupation' AND title = l.text)",
    R"(UPDATE skills SET skill_id = l.id FROM jsonb_to_recordset($1) AS l (record text, kind text, text text, id text)
       WHERE record_id = l.record AND kind = 'skill' AND name = l.text)",
    R"(UPDATE records SET exported_at = statement_timestamp()
       WHERE id = ANY (ARRAY(SELECT record FROM jsonb_to_recordset($1) AS l (record text))))"};

}  // namespace

json::value to_json(const Listing& listing) {
    return json::value_from(listing);
}

Tables::Tables(const std::string& url, const std::string& schema)
    : connection_(url),
      schema_(connection_.quoted_name(schema)),
      destination_(fmt::format("{}, schema {}", connection_.address(), schema_)) {
    if (const auto encoding = connection_.query("SHOW server_encoding");
        encoding != "UTF8" && encoding != "SQL_ASCII") {
        throw Error(fmt::format("{} stores text as {}, which cannot hold every name. Export to a database in UTF8.",
                                connection_.address(), encoding));
    }
    begin();
    migrate();
    connection_.run("COMMIT");
}

void Tables::begin() {
    // All of it ends with the transaction, as a connection pool requires. The time limit frees the lock of a machine
    // that died. Tables that fill faster than they are analysed would be scanned whole for each batch.
    connection_.run(fmt::format(R"(
        BEGIN ISOLATION LEVEL READ COMMITTED;
        SET LOCAL search_path = {}; SET LOCAL idle_in_transaction_session_timeout = '2min';
        SET LOCAL enable_seqscan = off; SET LOCAL enable_mergejoin = off; SET LOCAL enable_hashjoin = off;
        SET LOCAL jit = off;
        SELECT pg_advisory_xact_lock(x'726f6c6563616c6c'::bigint))",  // "rolecall"
                                schema_));
}

void Tables::migrate() {
    // IF NOT EXISTS would need the right to make a schema, which a role that was given one may lack.
    if (connection_.query("SELECT to_regnamespace($1)", {schema_.c_str()}).empty()) {
        connection_.run("CREATE SCHEMA " + schema_);
    }
    const std::string format_table = schema_ + ".rolecall_format";
    const bool is_new = connection_.query("SELECT to_regclass($1)", {format_table.c_str()}).empty();
    const std::size_t version = is_new ? 0 : std::stoul(connection_.query("SELECT version FROM rolecall_format"));
    const auto migrations = postgres_migrations();
    if (version > migrations.size()) {
        throw Error(fmt::format("{} was written by a newer rolecall (format {}; this one writes {}). Upgrade it.",
                                destination_, version, migrations.size()));
    }
    for (std::size_t next = version; next < migrations.size(); ++next) {
        connection_.run(fmt::format("{}\nUPDATE rolecall_format SET version = {}", migrations[next].bytes, next + 1));
    }
}

void Tables::exchange(std::span<const std::string> ids, std::span<const std::string> candidates,
                      const std::function<Writes(const Ledger& held)>& decide) {
    begin();
    write(decide(read(ids, candidates)));
    connection_.run("COMMIT");
}

Ledger Tables::read(std::span<const std::string> ids, std::span<const std::string> candidates) {
    const auto list = [](std::span<const std::string> texts) {
        return json_text(json::array(texts.begin(), texts.end()));
    };
    Ledger held;
    if (const auto found = parse_json(connection_.query(read_sql, {list(ids).c_str(), list(candidates).c_str()}))) {
        for (const auto& member : found->as_object()) {
            held.emplace(member.key(), from_json<Entry>(member.value()));
        }
    }
    return held;
}

void Tables::write(Writes writes) {
    json::object versions;
    for (const auto& [id, entry] : writes.versions) {
        versions.emplace(id, json::value_from(entry.version));
    }
    const json::value lines = std::move(writes.listed);
    json::array rewritten;
    for (const auto& line : lines.as_array()) {
        rewritten.push_back(line.at("id"));
    }
    if (!versions.empty()) {
        connection_.query(versions_sql, {json_text(versions).c_str()});
    }
    if (!writes.unlisted.empty() || !rewritten.empty()) {
        connection_.query(clear_sql, {json_text(writes.unlisted).c_str(), json_text(rewritten).c_str()});
        connection_.query(insert_sql, {json_text(lines).c_str()});
        for (const auto& table : entry_tables()) {
            connection_.query(fmt::format(clear_entries_sql, table.name), {json_text(rewritten).c_str()});
            insert_entries(table, lines.as_array());
        }
    }
    write_shares(writes.shares);
    for (const auto& [table, rows] : writes.reference) {
        write_reference(table, rows);
    }
}

void Tables::insert_entries(const EntryTable& table, const json::array& lines) {
    json::array rows;
    for (const auto& line : lines) {
        for (int number = 1; auto& entry : entries_in(line, table)) {
            entry["record_id"] = line.at("id");
            entry["number"] = number++;
            rows.push_back(std::move(entry));
        }
    }
    connection_.query(fmt::format(insert_entries_sql, table.name, fmt::join(table.columns, ", ")),
                      {json_text(std::move(rows)).c_str()});
}

void Tables::write_reference(std::string_view table, const json::array& rows) {
    std::vector<std::string_view> columns;
    for (const auto& member : rows.at(0).as_object()) {
        columns.emplace_back(member.key());
    }
    const auto names = fmt::to_string(fmt::join(columns, ", "));
    connection_.query(fmt::format(reference_sql, table, names, fmt::join(columns, ", excluded.")),
                      {json_text(rows).c_str()});
}

void Tables::drop_unused_reference() {
    begin();
    connection_.run(prune_sql);
    connection_.run("COMMIT");
}

void Tables::write_shares(const std::vector<Share>& shares) {
    json::array rows;
    json::array links;
    for (const auto& share : shares) {
        const auto [ids, experience, borrowed] = shared_by(share.listing);
        json::array gaps;
        for (const auto& gap : experience.gaps) {
            gaps.push_back(json::array{iso_text(gap.from), iso_text(gap.to), gap.months});
        }
        rows.push_back(json::object{{"id", share.id},
                                    {"gaps", std::move(gaps)},
                                    {"listing", to_json(share.listing)},
                                    {"ids", json::value_from(ids)},
                                    {"as_of", iso_text(experience.as_of)},
                                    {"months", experience.months},
                                    {"months_min", experience.months_min},
                                    {"months_max", experience.months_max}});
        for (const auto& link : share.links) {
            links.emplace_back(json::value_from(link)).as_object()["record"] = share.id;
        }
    }
    const auto run_all = [&](const auto& statements, const json::array& values) {
        if (!values.empty()) {
            const std::string text = json_text(values);
            for (const auto* sql : statements) {
                connection_.query(sql, {text.c_str()});
            }
        }
    };
    run_all(share_sql, rows);
    run_all(link_sql, links);
}

}  // namespace rolecall::postgres

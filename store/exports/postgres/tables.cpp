#include "store/exports/postgres/tables.hpp"

#include <fmt/core.h>

#include "base/described_json.hpp"
#include "base/embedded.hpp"
#include "base/error.hpp"

namespace rolecall {

/// The nth file turns version n - 1 into version n.
EmbeddedFiles postgres_migrations();

}  // namespace rolecall

namespace rolecall::postgres {

BOOST_DESCRIBE_STRUCT(Version, (), (standing, erased_at, authority, event, event_at, history, changed_at))
BOOST_DESCRIBE_STRUCT(Listing, (), (digest, external_id, arrival))
BOOST_DESCRIBE_STRUCT(Entry, (), (version, listing))

namespace {

constexpr auto read_sql = R"(
    SELECT jsonb_object_agg(id, jsonb_build_object('version', version, 'listing', (
        SELECT jsonb_build_object('digest', digest, 'external_id', external_id, 'arrival', arrival)
        FROM records WHERE records.id = wanted.id)))
    FROM (SELECT jsonb_array_elements_text($1) AS id
          UNION SELECT id FROM jsonb_array_elements_text($2) AS candidate JOIN records ON external_id = candidate) wanted,
    LATERAL (SELECT version FROM versions WHERE key = version_key(id) LIMIT 1) found)";

constexpr auto versions_sql = R"(
    INSERT INTO versions SELECT version_key(key), value FROM jsonb_each($1)
    ON CONFLICT (key) DO UPDATE SET version = excluded.version)";

/// A record's row is updated in place, so that the team's own tables may refer to it.
constexpr auto clear_sql = R"(
    WITH gone AS (DELETE FROM records WHERE id = ANY (ARRAY(SELECT jsonb_array_elements_text($1)))),
    rewritten AS (SELECT ARRAY(SELECT jsonb_array_elements_text($2)) AS ids),
    no_roles AS (DELETE FROM roles USING rewritten WHERE record_id = ANY (ids)),
    no_education AS (DELETE FROM education USING rewritten WHERE record_id = ANY (ids)),
    no_skills AS (DELETE FROM skills USING rewritten WHERE record_id = ANY (ids))
    DELETE FROM flags USING rewritten WHERE record_id = ANY (ids))";

constexpr auto insert_sql = R"(
    WITH batch AS MATERIALIZED (SELECT line->>'id' AS id, line FROM jsonb_array_elements($1) AS line),
    new_roles AS (
        INSERT INTO roles (
            record_id, role_number, employer, employer_via, title, seniority, employment_type, location,
            start_value, start_precision, end_value, end_precision, is_current, as_of, date_order_ambiguous,
            dates_written, description, raw, organisation_id, organisation_name, occupation_id, occupation_name,
            occupation_code, employer_domain, origin)
        SELECT id, number, r->>'employer', r->>'employer_via', r->>'title', r->>'seniority', r->>'employment_type',
            r->>'location', r#>>'{start,value}', r#>>'{start,precision}', r#>>'{end,value}', r#>>'{end,precision}',
            (r->'is_current')::boolean, r->>'as_of', (r->'date_order_ambiguous')::boolean, r->>'dates_written',
            r->>'description', r->>'raw', r#>>'{organisation,id}', r#>>'{organisation,name}', r#>>'{occupation,id}',
            r#>>'{occupation,name}', r#>>'{occupation,code}', r->>'employer_domain', r->>'origin'
        FROM batch, jsonb_array_elements(line->'roles') WITH ORDINALITY AS item (r, number)),
    new_education AS (
        INSERT INTO education (
            record_id, number, institution, degree, start_value, start_precision, end_value, end_precision)
        SELECT id, number, e->>'institution', e->>'degree', e#>>'{start,value}', e#>>'{start,precision}',
            e#>>'{end,value}', e#>>'{end,precision}'
        FROM batch, jsonb_array_elements(line->'education') WITH ORDINALITY AS item (e, number)),
    new_skills AS (
        INSERT INTO skills (record_id, number, name, skill_id)
        SELECT id, number, s->>'name', s->>'id'
        FROM batch, jsonb_array_elements(line->'skills') WITH ORDINALITY AS item (s, number)),
    new_flags AS (
        INSERT INTO flags (record_id, number, code, role_number, message)
        SELECT id, number, f->>'code', (f->>'role')::integer + 1, f->>'message'
        FROM batch, jsonb_array_elements(line->'flags') WITH ORDINALITY AS item (f, number))
    INSERT INTO records (
        id, external_id, name, email, phone, location, links, as_of, experience_months, experience_months_min,
        experience_months_max, reviewed, path, reader, trace_id, reference_version, arrival, digest, exported_at)
    SELECT id, line#>>'{source,external_id}', line#>>'{person,name}', line#>>'{person,email}', line#>>'{person,phone}',
        line#>>'{person,location}', ARRAY(SELECT jsonb_array_elements_text(line#>'{person,links}')),
        line#>>'{experience,as_of}', (line#>'{experience,months}')::integer, (line#>'{experience,months_min}')::integer,
        (line#>'{experience,months_max}')::integer, (line->'reviewed')::boolean, line#>>'{source,path}',
        line#>>'{run,reader}', line#>>'{run,trace_id}', line->>'reference_version', line->>'arrival', line->>'digest',
        statement_timestamp()
    FROM batch
    ON CONFLICT (id) DO UPDATE SET (
        external_id, name, email, phone, location, links, as_of, experience_months, experience_months_min,
        experience_months_max, reviewed, path, reader, trace_id, reference_version, arrival, digest, exported_at
    ) = (
        excluded.external_id, excluded.name, excluded.email, excluded.phone, excluded.location, excluded.links,
        excluded.as_of, excluded.experience_months, excluded.experience_months_min, excluded.experience_months_max,
        excluded.reviewed, excluded.path, excluded.reader, excluded.trace_id, excluded.reference_version,
        excluded.arrival, excluded.digest, excluded.exported_at))";

}  // namespace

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

void Tables::exchange(const Ledger& offered, const std::function<Writes(const Ledger& held)>& decide) {
    begin();
    write(decide(read(offered)));
    connection_.run("COMMIT");
}

Ledger Tables::read(const Ledger& offered) {
    json::array ids;
    json::array candidates;
    for (const auto& [id, entry] : offered) {
        ids.emplace_back(id);
        if (entry.listing && entry.listing->external_id) {
            candidates.emplace_back(*entry.listing->external_id);
        }
    }
    Ledger held;
    if (const auto found =
            parse_json(connection_.query(read_sql, {json_text(ids).c_str(), json_text(candidates).c_str()}))) {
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
    json::array rewritten;
    for (const auto& line : writes.listed) {
        rewritten.push_back(line.at("id"));
    }
    if (!versions.empty()) {
        connection_.query(versions_sql, {json_text(versions).c_str()});
    }
    if (!writes.unlisted.empty() || !rewritten.empty()) {
        connection_.query(clear_sql, {json_text(writes.unlisted).c_str(), json_text(rewritten).c_str()});
        connection_.query(insert_sql, {json_text(std::move(writes.listed)).c_str()});
    }
}

}  // namespace rolecall::postgres

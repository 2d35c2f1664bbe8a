-- A CV may stand for several candidates, a record and its roles have a confidence, and a flag names its rule.

CREATE TABLE external_ids (
    record_id text NOT NULL REFERENCES records ON DELETE CASCADE,
    number integer NOT NULL,
    external_id text NOT NULL,
    PRIMARY KEY (record_id, number)
);
COMMENT ON TABLE external_ids IS 'One row for each candidate, with their newest accepted CV';
CREATE INDEX external_ids_by_external_id ON external_ids USING hash (external_id);
INSERT INTO external_ids SELECT id, 1, external_id FROM records WHERE external_id IS NOT NULL;

ALTER TABLE records
    ADD external_ids text[] NOT NULL DEFAULT '{}', ADD confidence double precision, ADD listing jsonb;
COMMENT ON COLUMN records.listing IS 'For rolecall: what each workspace has said of this CV';
ALTER TABLE roles ADD confidence double precision;
ALTER TABLE flags ADD rule text;
UPDATE flags SET rule = code;

-- What a row holds becomes the contribution of the workspace that wrote it, which knows the row's trace id.
UPDATE records SET external_ids = array_remove(ARRAY[external_id], NULL), listing = jsonb_build_object(
    'author', trace_id,
    'extent', jsonb_build_object(
        'posts', (
            SELECT jsonb_agg(jsonb_build_object('names', concat(employer, ' ', title), 'start', start_value,
                                                'end', end_value, 'is_current', is_current))
            FROM roles WHERE record_id = id AND start_value IS NOT NULL AND origin <> 'enrichment'),
        'has_contact', coalesce(email, phone) IS NOT NULL,
        'has_education', EXISTS (SELECT FROM education WHERE record_id = id)),
    'is_confirmed', reviewed,
    'contributions', jsonb_build_array(jsonb_build_object(
        'lineage', trace_id, 'as_of', as_of, 'is_dated', external_id IS NOT NULL, 'has_ids', external_id IS NOT NULL,
        'filings', CASE WHEN external_id IS NOT NULL
            THEN jsonb_build_array(jsonb_build_object('external_id', external_id, 'arrival', arrival)) END,
        'links', (
            SELECT jsonb_agg(to_jsonb(link)) FROM (
                SELECT 'organisation', employer, organisation_id, organisation_name, NULL FROM roles WHERE record_id = id
                UNION SELECT 'occupation', title, occupation_id, occupation_name, occupation_code
                    FROM roles WHERE record_id = id
                UNION SELECT 'skill', name, skill_id, NULL, NULL FROM skills WHERE record_id = id
            ) AS link (kind, text, id, name, code) WHERE link.id NOT LIKE 'starter-%'))));

ALTER TABLE records ALTER listing SET NOT NULL;
ALTER TABLE flags ALTER rule SET NOT NULL;

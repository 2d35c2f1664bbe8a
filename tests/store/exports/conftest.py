import json

import jsonschema
import pytest

from program import ROOT, json_lines


@pytest.fixture(scope="session")
def schema():
    published = json.loads((ROOT / "docs/record.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(published)

    def closed(part):
        """The published schema allows for later additions; here a member that it lacks is a fault."""
        if not isinstance(part, dict):
            return part
        no_more = {"additionalProperties": False} if "required" in part and "type" in part else {}
        return {name: closed(value) for name, value in part.items()} | no_more
    return jsonschema.Draft202012Validator(closed(published))


@pytest.fixture
def export(rolecall, schema):
    """Exports JSON Lines, each of which must fit the schema."""
    def run(*args):
        lines = json_lines(rolecall("export", *args).stdout)
        for line in lines:
            schema.validate(line)
        return lines
    return run

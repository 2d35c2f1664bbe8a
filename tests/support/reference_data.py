"""Drives the `ref` commands."""

import json

from program import json_lines


class Ref:
    def __init__(self, rolecall):
        self.rolecall = rolecall

    def load(self, kind, content, *options, name="list.csv", status=0):
        return self.rolecall("ref", "import", kind, self.rolecall.write(name, content), *options, status=status)

    def lookups(self, kind, queries, *options):
        stdin = "".join(query + "\n" for query in queries)
        return json_lines(self.rolecall("ref", "lookup", kind, *options, stdin=stdin).stdout)

    def matches(self, kind, queries):
        """From each query to its match."""
        return {each["query"]: each["match"] for each in self.lookups(kind, queries)}

    def expect(self, kind, matches):
        assert self.matches(kind, matches) == matches

    def first(self, kind, query):
        return self.lookups(kind, [query])[0]["candidates"][0]

    def stats(self):
        return json.loads(self.rolecall("ref", "stats", "--json").stdout)

    def sizes(self, kind):
        return {each["list"]: each["entries"] for each in self.stats()["lists"] if each["kind"] == kind}

import re

from cvs import cv_text, doubtful_cv
from program import ROOT
from results import query

PAGE = (ROOT / "docs/database.md").read_text()


def test_the_page_names_every_column_and_its_queries_find_rows(rolecall):
    rolecall.extract(rolecall.write("a.txt", cv_text()), rolecall.write("b.txt", doubtful_cv("Ann Lee")))
    tables = query(rolecall, "SELECT name FROM pragma_table_list WHERE type != 'shadow' AND name NOT LIKE 'sqlite%'")
    for table, in tables:
        [row] = re.findall(rf"^\| `{table}` .*", PAGE, re.MULTILINE)
        assert [name for name, in query(rolecall, f"SELECT name FROM pragma_table_info('{table}')")
                if f"`{name}`" not in row] == []
    for example in re.search("```sql(.*?)```", PAGE, re.DOTALL)[1].split(";")[:-1]:
        assert query(rolecall, example)

"""A plain CV, and the submission of a model that reads it rightly."""

TEXT = """Nadia Ferris
nadia.ferris@example.com
+44 7700 900321

WORK EXPERIENCE

Senior Accountant, Larch Foods Ltd\tMarch 2021 - Present
- Ran the month-end close for three factories.

Accountant, Tesco\tJune 2017 - February 2021
- Reconciled supplier accounts.

Accounts Assistant, Elm Street Hotel Ltd\tJanuary 2015 - May 2017
- Kept the purchase ledger.

EDUCATION

BA Economics, University of York\t2011 - 2014

SKILLS

Excel, Payroll
"""

ROLES = [("Senior Accountant", "Larch Foods Ltd", "2021-03", None), ("Accountant", "Tesco", "2017-06", "2021-02"),
         ("Accounts Assistant", "Elm Street Hotel Ltd", "2015-01", "2017-05")]


def roles_of(record):
    return [(role["title"], role["employer"], *((role[end] or {}).get("value") for end in ("start", "end")))
            for role in record["roles"]]


def review_codes(record):
    return {flag["code"] for flag in record["flags"] if flag["severity"] != "note"}


def honest():
    def role(line, title, employer, start, end):
        return {"first_line": line, "last_line": line + 1, "title": title, "employer": employer, "start": start,
                "end": end}

    return {"is_cv": True,
            "person": {"name": "Nadia Ferris", "email": "nadia.ferris@example.com", "phone": "+44 7700 900321"},
            "roles": [role(5, "Senior Accountant", "Larch Foods Ltd", "March 2021", "Present"),
                      role(7, "Accountant", "Tesco", "June 2017", "February 2021"),
                      role(9, "Accounts Assistant", "Elm Street Hotel Ltd", "January 2015", "May 2017")],
            "education": [{"institution": "University of York", "degree": "BA Economics", "dates_line": 12}],
            "skills": ["Excel", "Payroll"]}

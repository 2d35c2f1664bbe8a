"""Files in each publisher's layout, with invented content."""

import json

GLEIF = (
    '"LEI","Entity.LegalName","Entity.OtherEntityNames.OtherEntityName.1",'
    '"Entity.OtherEntityNames.OtherEntityName.1.type","Entity.LegalAddress.FirstAddressLine",'
    '"Entity.LegalAddress.Country","Entity.EntityStatus","Registration.RegistrationStatus"\n'
    '"0000AAAA","ZORVEX PLC","Quillon Ltd","PREVIOUS_LEGAL_NAME","1 High St\nLeeds","GB","ACTIVE","LAPSED"\n'
    '"0000BBBB","ZORVEX PLC","","","","GB","NULL","DUPLICATE"\n')
COMPANIES_HOUSE = ('CompanyName, CompanyNumber,CompanyStatus, PreviousName_1.CompanyName\n'
                   '"ZORVEX PLC","00012345","Active",""\n'
                   '"THE ""BLUE"" KETTLE LTD","SC000042","Liquidation","KETTLEWORKS LIMITED"\n')
ESCO = "conceptType,conceptUri,iscoGroup,preferredLabel,altLabels,description\n"
URI = "http://data.europa.eu/esco/occupation/"


def ror(number, display, *acronyms, status="active"):
    names = [{"value": display, "types": ["ror_display", "label"]}]
    return {"id": f"https://ror.org/0{number}", "status": status,
            "names": names + [{"value": each, "types": ["acronym"]} for each in acronyms],
            "links": [{"type": "website", "value": f"https://www.site{number}.example/"}],
            "locations": [{"geonames_details": {"country_code": "GB"}}],
            "relationships": [{"type": "parent", "label": "Brevane Trust"}]}


def test_gleif(ref):
    ref.load("organisations", GLEIF)
    assert ref.first("organisations", "Quillon") == {
        "id": "0000AAAA", "name": "ZORVEX PLC", "list": "gleif", "matched_by": "former_name", "country": "GB",
        "status": "active"}
    ref.expect("organisations", {"Zorvex": "0000AAAA"})
    assert "line 4: the file ends" in ref.load("organisations", GLEIF[:-25] + "\n", status=2).stderr


def test_companies_house(ref):
    ref.load("organisations", COMPANIES_HOUSE)
    ref.expect("organisations", {"Zorvex": "00012345", "Blue Kettle": "SC000042", "Kettleworks": "SC000042"})
    assert "holds organisations, not skills" in ref.load("skills", COMPANIES_HOUSE, status=2).stderr


def test_ror(ref):
    records = [ror(1, "Tavira (United Kingdom)"), ror(2, "Tavira (Japan)"), ror(3, "Wexcombe Institute", "WXI")]
    text = json.dumps(records + [ror(n, f"Filler {n}") for n in range(10, 1500)], indent=1)
    ref.load("organisations", text, name="dump")
    assert ref.sizes("organisations") == {"ror": 1493}
    ref.expect("organisations", {"Tavira": None, "Tavira Japan": "https://ror.org/02", "WXI": None,
                                 "site3.example": "https://ror.org/03"})
    assert ref.first("organisations", "WXI").items() >= {"matched_by": "acronym", "parent": "Brevane Trust"}.items()
    assert "cut short" in ref.load("organisations", text[:-1], status=2).stderr


def test_sec(ref):
    rows = [(1750, "ZVX", "ZORVEX CORP /DE/"), (1750, "ZVX-B", "ZORVEX CORP /DE/"), (9, "TV", "Tavira A/S/ADR")]
    ref.load("organisations", json.dumps({str(n): {"cik_str": cik, "ticker": ticker, "title": title}
                                          for n, (cik, ticker, title) in enumerate(rows)}))
    assert ref.sizes("organisations") == {"sec": 2}
    ref.expect("organisations", {"Zorvex Corporation": "0000001750", "Tavira": "0000000009", "ZVX": None})
    assert ref.first("organisations", "ZVX-B")["name"] == "ZORVEX CORP"


def test_registers_agree_on_one_company_and_the_teams_list_outranks_them(ref):
    ref.load("organisations", COMPANIES_HOUSE)
    ref.load("organisations", GLEIF.rsplit('"0000BBBB"', 1)[0])
    ref.expect("organisations", {"Zorvex": "0000AAAA"})
    ref.load("organisations", "id,name\nC-1,Zorvex\nSC000042,Our Kettle\n")
    assert "Left out 1" in ref.load("organisations", COMPANIES_HOUSE).stdout
    ref.expect("organisations", {"ZORVEX PLC": "C-1", "Our Kettle": "SC000042"})


def test_esco_joins_its_languages_in_any_order(ref):
    german = ESCO + f"Occupation,{URI}1,9999,Zeltbauer/Zeltbauerin,,Sie bauen Zelte.\n"
    english = ESCO + (f'Occupation,{URI}1,0110,tent installer,"marquee rigger\ninstaller\nteam leader",'
                      "They raise and lower tents.\n")
    versions = set()
    for first, second in ((german, english), (english, german)):
        ref.load("titles", first, "--replace")
        ref.load("titles", second)
        assert ref.first("titles", "Zeltbauerin").items() >= {"name": "tent installer", "code": "0110"}.items()
        versions.add(ref.stats()["version"])
    assert len(versions) == 1
    ref.expect("titles", {"Zeltbauer": URI + "1", "Marquee Rigger": None, "Installer": None, "Team Leader": None})
    assert ref.first("titles", "Marquee Rigger")["id"] == URI + "1"


def test_esco_skills(ref):
    uri = "http://data.europa.eu/esco/skill/1"
    ref.load("skills", f"conceptUri,preferredLabel,altLabels\r\n{uri},Zig (computer programming),Ziglang | Zig 1\r\n")
    ref.expect("skills", {"Zig": uri, "Ziglang": uri})


def test_onet(ref, rolecall):
    others = rolecall.write("a.txt", "O*NET-SOC Code\tAlternate Title\tShort Title\n"
                                     "15-1252.00\tKernel Wrangler (KW)\tn/a\n15-1252.00\tCoder\tn/a\n"
                                     "29-2072.00\tCoder\tn/a\n")
    occupations = rolecall.write("b.txt", "O*NET-SOC Code\tTitle\tDescription\n15-1252.00\tSoftware Developers\tx\n"
                                          "29-2072.00\tMedical Records Specialists\tx\n")
    assert "Occupation Data.txt" in rolecall("ref", "import", "titles", others, status=2).stderr
    assert "2 added" in rolecall("ref", "import", "titles", others, occupations).stdout
    ref.expect("titles", {"Software Developer": "15-1252.00", "KW": None, "Coder": None, "n/a": None})
    assert ref.first("titles", "KW")["id"] == "15-1252.00"
    assert ref.first("titles", "Kernel Wrangler")["code"] == "15-1252"

    examples = ["Zorvex Systems Zorvex Draw", "Tavira software", "Tiny query language TQL", "Tavira software"]
    ref.load("skills", "O*NET-SOC Code\tExample\tCommodity Code\n" + "".join(f"1\t{each}\t2\n" for each in examples))
    ref.expect("skills", {short: "onet:" + full for short, full in zip(["Zorvex Draw", "Tavira", "TQL"], examples)})


def test_onet_from_release_30_3(ref, rolecall):
    occupations = rolecall.write("a.txt", "O*NET-SOC Code\tTitle\tDescription\n15-1252.00\tSoftware Developers\tx\n")
    titles = rolecall.write("b.txt", "O*NET-SOC Code\tJob Title\tShort Title\tSource(s)\n"
                                     "15-1252.00\tKernel Software Developer\tn/a\t08\n")
    rolecall("ref", "import", "titles", titles, occupations)
    ref.expect("titles", {"Kernel Software Developer": "15-1252.00"})
    ref.load("skills", "O*NET-SOC Code\tWorkplace Example\tElement ID\tHot Technology\tIn Demand\n"
                       "15-1252.00\tTavira software\t2.E.1\tY\tN\n")
    ref.expect("skills", {"Tavira": "onet:Tavira software"})

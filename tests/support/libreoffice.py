"""LibreOffice as a user runs it, to make files and to open ours."""

import subprocess

# A profile of no known version costs half a second of graphics tests.
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/Product">
<prop oor:name="ooSetupLastVersion"><value>999.0</value></prop></item></oor:items>"""


def soffice(folder, *arguments):
    profile = folder / "libreoffice-profile"
    (profile / "user").mkdir(parents=True, exist_ok=True)
    (profile / "user/registrymodifications.xcu").write_text(SETTINGS)
    subprocess.run(["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless", *arguments], cwd=folder,
                   env={"PATH": "/usr/bin:/bin", "HOME": str(folder), "LANG": "C.UTF-8"}, check=True,
                   capture_output=True)

"""The licence notices of everything that the site ships."""

import json
from collections.abc import Iterable
from zipfile import ZipFile

from sitebuild.paths import ASSETS, NODE_MODULES
from sitebuild.wheels import micropip_wheel

CARD_ART = "@heruka_urgyen/react-playing-cards"


def notices(bundled_packages: Iterable[str]) -> bytes:
    sections = {"Basic Rummy": "This site includes the following work by other people, under these licences."}

    micropip = micropip_wheel()
    release = micropip.name.removesuffix("-py3-none-any.whl")
    with ZipFile(micropip) as wheel:
        sections[f"Pyodide {_version('pyodide')} and {release.replace('-', ' ')}"] = (
            "Source code: https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip\n\n"
            + wheel.read(f"{release}.dist-info/licenses/LICENSE").decode()
        )
        sections["packaging, inside micropip"] = wheel.read("micropip/_vendored/packaging/LICENSE.BSD").decode()

    # Pyodide's package carries no licence files for what is compiled into it, so copies are kept here.
    for path in sorted((ASSETS / "licences").glob("*.txt")):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        sections[title] = text

    sections["Card faces"] = "By Adrian Kennard (https://www.me.uk/cards/), dedicated to the public domain under CC0."
    for package in sorted({CARD_ART, *bundled_packages} - {"pyodide"}):
        sections[f"{package} {_version(package)}"] = (NODE_MODULES / package / "LICENSE").read_text(encoding="utf-8")

    rule = "=" * 80
    # The byte order mark tells a browser the encoding when the host does not.
    return "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}" for title, text in sections.items()).encode(
        "utf-8-sig"
    )


def _version(package: str) -> str:
    return str(json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"])

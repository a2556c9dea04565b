#!/usr/bin/env python3
"""Usage: check-metainfo.py BUILD_FOLDER METAINFO HOMEPAGE

Checks the quality guidelines that AppStream's validator leaves alone, in every language.
"""

import json
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

SCREENSHOTS = Path(__file__).parents[1] / "data/screenshots"
MAX_SUMMARY = 35
MAX_WIDTH, MAX_HEIGHT, MAX_BYTES = 1000, 700, 300_000


def text_faults(component: ElementTree.Element, version: str) -> Iterator[str]:
    for summary in component.iterfind("summary"):
        if len(summary.text or "") > MAX_SUMMARY:
            yield f"“{summary.text}” is longer than {MAX_SUMMARY} characters"
    for scheme in ("light", "dark"):
        if component.find(f"branding/color[@scheme_preference='{scheme}']") is None:
            yield f"there is no {scheme} brand colour"
    for path in ("content_rating", "requires/display_length", "supports/control"):
        if component.find(path) is None:
            yield f"{path} is missing"
    if component.find(f"releases/release[1][@version='{version}']") is None:
        yield f"the first release is not {version}"


def screenshot_faults(component: ElementTree.Element, homepage: str) -> Iterator[str]:
    listed = component.findall("screenshots/screenshot")
    if not homepage:
        if listed or component.find("url") is not None:
            yield "there are addresses, but no home page"
        return

    files = sorted(SCREENSHOTS.iterdir())
    wanted = [f"{homepage.rstrip('/')}/screenshots/{file.name}" for file in files]
    if sorted(entry.findtext("image", "") for entry in listed) != wanted:
        yield f"the screenshots listed are not those in {SCREENSHOTS}"
    if not 3 <= len(listed) <= 6:
        yield f"there are {len(listed)} screenshots, not 3 to 6"
    if not all(entry.findtext("caption") for entry in listed):
        yield "a screenshot has no caption"
    if [entry for entry in listed if entry.get("type") == "default"] != listed[:1]:
        yield "the first screenshot is not the one default"
    for caption in component.iterfind("screenshots/screenshot/caption"):
        if (text := caption.text or "").endswith(".") or text[:1].isdigit():
            yield f"“{text}” starts with a number or ends with a full stop"

    for file in files:
        png = file.read_bytes()
        width, height = struct.unpack_from(">II", png, 16)
        if not png.startswith(b"\x89PNG") or width > MAX_WIDTH or height > MAX_HEIGHT:
            yield f"{file.name} is not a PNG of at most {MAX_WIDTH}x{MAX_HEIGHT}"
        if len(png) > MAX_BYTES:
            yield f"{file.name} is over {MAX_BYTES} bytes"


def main() -> None:
    build_folder, metainfo, homepage = sys.argv[1:]
    project = json.loads(Path(build_folder, "meson-info/intro-projectinfo.json").read_text())
    component = ElementTree.parse(metainfo).getroot()
    faults = [*text_faults(component, project["version"]), *screenshot_faults(component, homepage)]
    sys.exit("\n".join(f"check-metainfo: {fault}" for fault in faults) or None)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Gathers the guest's page, with the application's themes, icons and translations."""

import argparse
import base64
import configparser
import gzip
import hashlib
import json
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import catalogues
from catalogues import ROOT, run

BOOT = ROOT / "data/web/boot.js"
SCRIPTS = sorted(set((ROOT / "data/web").glob("*.js")) - {BOOT})
BOT_SOURCES = [*sorted(ROOT.glob("src/server/telegram/*.c")), ROOT / "src/play/shk-game-phrases.c"]
STYLES = [ROOT / f"data/web/{name}.css" for name in ("page", "game", "board")]
THEMES = sorted((ROOT / "data/themes").glob("*/theme.ini"))
MARKUP = {
    "index.html": ROOT / "data/web/index.html",
    "icon.svg": ROOT / "data/icons/app.svg",
    **{path.name: path for path in sorted((ROOT / "data/web").glob("*.svg"))},
    **{
        f"{name}.svg": ROOT / f"data/icons/actions/shk-{name}-symbolic.svg"
        for name in ("draw", "flip", "resign")
    },
    **{
        f"{theme.parent.name}-{path.name}": path
        for theme in THEMES
        for path in sorted(theme.parent.glob("*.svg"))
    },
}


def strip_script(text: str) -> str:
    """Drops JSDoc, comments that have lines to themselves, and spaces that do nothing."""
    text = re.sub(r"(?m)^ *(//.*|/\*((?!\*/)[\s\S])*\*/)$|^ +", "", text)
    text = re.sub(r"/\*\* @type .*? \*/ ", "", text)
    # A backtick or a slash may open a literal, so the rest of its line stays as it is.
    literal = r"""'(?:\\.|[^'])*'|"(?:\\.|[^"])*"|[`/].*"""
    text = re.sub(rf"({literal})| *([=!,:;?{{}}()[\]|&<>*]) *", r"\1\2", text)
    return re.sub(r"\n+", "\n", text).lstrip()


def strip_style(text: str) -> str:
    text = re.sub(r"(?s)/\*.*?\*/", "", text)
    return re.sub(r"\s*([{};,])\s*|(:) ", r"\1\2", text)


def strip_markup(text: str) -> str:
    text = re.sub(r"(?s)<\?xml.*?\?>|<!--.*?-->", "", text)
    text = re.sub(r"\s+", " ", text).replace("> <", "><").strip()
    return re.sub(r' d="[^"]*"', lambda path: path[0].replace(" M", "M"), text)


def theme_rule(path: Path) -> str:
    """The theme's pictures, measurements and colours as custom properties."""
    theme = configparser.ConfigParser()
    theme.read(path, "utf-8")
    name = path.parent.name
    values = {key: theme["Theme"][key] for key in ("frame", "corner")} | dict(theme["Colors"])
    values |= {svg.stem: f"url({name}-{svg.name})" for svg in sorted(path.parent.glob("*.svg"))}
    properties = "".join(f"--{key}:{value};" for key, value in values.items())
    return f'[data-theme="{name}"]{{{properties}}}\n'


def read_compiled(data: bytes) -> dict[str, str]:
    """The messages of a little-endian .mo file. A context leads its message, up to U+0004."""
    count, originals, translations = struct.unpack_from("<3I", data, 8)

    def string(table: int, index: int) -> str:
        length, start = struct.unpack_from("<2I", data, table + 8 * index)
        return data[start : start + length].decode()

    # The first is the header.
    return {string(originals, index): string(translations, index) for index in range(1, count)}


def translations(sources: list[Path]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each language's tag, with those of its finished messages that the sources use."""
    with tempfile.TemporaryDirectory() as folder:
        template, merged, compiled = (Path(folder, name) for name in ("a.pot", "a.po", "a.mo"))
        template.write_text(catalogues.extract_interface(list(map(str, sources))), "utf-8")

        for language, path in catalogues.interface_catalogues().items():
            run("msgmerge", "--no-fuzzy-matching", "--output-file", merged, path, template)
            run("msgfmt", "--endianness=little", "--output-file", compiled, merged)
            yield re.sub("[_@]", "-", language).lower(), read_compiled(compiled.read_bytes())


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def add_boot_script(files: dict[str, str]) -> None:
    """Puts it into the page with its translations, and gives the host its hash to allow."""
    texts = to_json(dict(translations([BOOT]))).replace("<", "\\u003c")
    script = strip_script(BOOT.read_text("utf-8")).replace("={};", f"={texts};", 1)
    files["index.html"] = files["index.html"].replace('<script src="boot.js">', f"<script>{script}")
    files["boot.sha256"] = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


def gather() -> dict[str, str]:
    languages = dict(translations(SCRIPTS))
    styles = [*map(theme_rule, THEMES), *(path.read_text("utf-8") for path in STYLES)]
    files = {
        **{path.name: strip_script(path.read_text("utf-8")) for path in SCRIPTS},
        **{name: strip_markup(path.read_text("utf-8")) for name, path in MARKUP.items()},
        **{f"language-{tag}.json": to_json(texts) for tag, texts in languages.items()},
        "bot.catalogues": to_json(dict(translations(BOT_SOURCES))),
        "style.css": strip_style("".join(styles)),
    }
    add_boot_script(files)
    return files


def write_page(files: dict[str, str], manifest: Path) -> None:
    folder = manifest.parent / "page"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
        (folder / f"{name}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))

    entries = "".join(f"<file>{path.name}</file>\n" for path in sorted(folder.iterdir()))
    manifest.write_text(
        f'<gresources><gresource prefix="/shashki/web">\n{entries}</gresource></gresources>\n'
    )


def write_dependencies(manifest: Path, depfile: Path) -> None:
    inputs = [*SCRIPTS, *STYLES, *THEMES, *MARKUP.values(), Path(catalogues.__file__)]
    inputs += [BOOT, *BOT_SOURCES, ROOT / "po/LINGUAS", *catalogues.interface_catalogues().values()]
    names = " ".join(str(path).replace(" ", "\\ ") for path in inputs)
    depfile.write_text(f"{manifest}: {names}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path, help="the resource list; “page” is made beside it")
    parser.add_argument("depfile", type=Path, help="where to list the files that were read")
    arguments = parser.parse_args()

    try:
        write_page(gather(), arguments.manifest)
    except subprocess.CalledProcessError as error:
        sys.exit(catalogues.explain(error))
    write_dependencies(arguments.manifest, arguments.depfile)


if __name__ == "__main__":
    main()

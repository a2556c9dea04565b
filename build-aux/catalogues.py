"""Where the translations are, and how their templates are extracted."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
FORMATS = ["g_set_error:4", "g_error_new:3", "g_string_printf:2", "g_string_append_printf:2"]


def read_list(path: Path) -> list[str]:
    """The entries of a POTFILES or LINGUAS file."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


def interface_catalogues() -> dict[str, Path]:
    return {name: ROOT / "po" / f"{name}.po" for name in read_list(ROOT / "po/LINGUAS")}


def help_catalogues() -> dict[str, Path]:
    return {name: ROOT / "help" / name / f"{name}.po" for name in read_list(ROOT / "help/LINGUAS")}


def help_pages() -> list[Path]:
    return sorted((ROOT / "help/C").glob("*.page"))


def run(*command: str | Path, folder: Path = ROOT) -> str:
    """Gives the command's output. A failure raises an error that holds all it said."""
    return subprocess.run(
        command, cwd=folder, check=True, capture_output=True, encoding="utf-8"
    ).stdout


def explain(error: subprocess.CalledProcessError) -> str:
    return f"{error.cmd[0]} failed:\n{error.stdout}{error.stderr}".strip()


def extract_interface(sources: list[str]) -> str:
    """The template for these files; empty if they have nothing to translate."""
    return run(
        "xgettext",
        "--from-code=UTF-8",
        "--add-comments=Translators",
        "--package-name=shashki",
        "--output=-",
        *(f"--keyword={keyword}" for keyword in KEYWORDS),
        *(f"--flag={function}:c-format" for function in FORMATS),
        *sources,
    )


def extract_help() -> str:
    return run("itstool", *(page.relative_to(ROOT) for page in help_pages()))

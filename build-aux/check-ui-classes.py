#!/usr/bin/env python3
"""Usage: check-ui-classes.py GIR_FOLDER UI_FILE...

Fails if a GtkBuilder file names a class that GTK or libadwaita has deprecated, which the compiler
cannot see.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

CLASS = "{http://www.gtk.org/introspection/core/1.0}class"
TYPE_NAME = "{http://www.gtk.org/introspection/glib/1.0}type-name"


def deprecated_classes(gir: Path) -> set[str]:
    classes = ElementTree.parse(gir).iter(CLASS)
    names = {entry.attrib[TYPE_NAME] for entry in classes if entry.get("deprecated")}
    if not names:
        sys.exit(f"{gir} marks no class as deprecated, so it proves nothing")
    return names


def named_classes(ui_file: str) -> set[str]:
    elements = list(ElementTree.parse(ui_file).iter())
    objects = {entry.attrib["class"] for entry in elements if entry.tag == "object"}
    return objects | {entry.get("parent", "") for entry in elements if entry.tag == "template"}


def main() -> None:
    folder, *ui_files = sys.argv[1:]
    deprecated = deprecated_classes(Path(folder, "Gtk-4.0.gir"))
    deprecated |= deprecated_classes(Path(folder, "Adw-1.gir"))
    faults = [
        f"{ui_file}: {name} is deprecated"
        for ui_file in ui_files
        for name in sorted(named_classes(ui_file) & deprecated)
    ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()

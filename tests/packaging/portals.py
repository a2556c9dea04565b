"""A private desktop with the real portals, and the use of their GTK dialogs."""

import contextlib
import os
import subprocess
from pathlib import Path

import accessible
from desktop import output_of, private_desktop
from driver import xdotool
from installed import ask_bus


def _home():
    return Path(os.environ["XDG_RUNTIME_DIR"], "portals-home")


@contextlib.contextmanager
def desktop():
    """The portals get a home of their own, and no printer but “Print to File”."""
    with private_desktop(all_services=True):
        _home().mkdir()
        (_home() / "user-dirs.dirs").write_text('XDG_DOCUMENTS_DIR="$HOME/"\n')
        environment = {"HOME": str(_home()), "GTK_PRINT_BACKENDS": "file"}
        environment |= {f"XDG_{kind}_HOME": str(_home()) for kind in ("CACHE", "CONFIG", "DATA")}
        ask_bus("UpdateActivationEnvironment", repr(environment))
        # Now, since a later test changes that environment.
        place = ["--dest", "org.freedesktop.portal.Desktop"]
        place += ["--object-path", "/org/freedesktop/portal/desktop"]
        subprocess.check_output(["gdbus", "introspect", "--session", *place])
        yield


def _active_title():
    """Of the active window, if that is the portal's."""
    window = output_of("xdotool", "getactivewindow")
    if window and "xdg-desktop-portal" in output_of("xprop", "-id", window, "WM_CLASS"):
        return output_of("xdotool", "getwindowname", window)


def _nodes():
    for application in accessible.applications():
        if application.name == "xdg-desktop-portal-gtk":
            for window in application.children:
                yield from window.walk()


def _find(app, role, name):
    def read():
        named = accessible.names(node for node in _nodes() if role in node.role)
        return accessible.having("sensitive", [node for node in named if named[node] == name])

    return app.until(read, f"the portal's {role} “{name}”")[0]


def choose_file(app, title, path):
    """The title starts with the name of the dialog's button, Open or Save."""

    def focused_entry():
        return accessible.having("focused", [node for node in _nodes() if node.role == "text"])

    app.until(lambda: _active_title() == title, f"the portal's “{title}”")
    app.keys("ctrl+l")
    (entry,) = app.until(focused_entry, "the entry for the file's name")
    entry.set_content(str(path))
    _find(app, "button", title.split()[0]).do_action()
    app.until(lambda: not _active_title(), "the portal's dialog to close")


def print_to_file(app):
    """Returns the file."""
    app.until(_active_title, "the portal's print dialog")
    left, top, _, _ = app.window_box()
    x, y, width, height = _find(app, "cell", "Print to File").box
    xdotool("mousemove", left + x + width // 2, top + y + height // 2, "click", 1)
    _find(app, "button", "Print").do_action()

    def finished():
        return [file for file in _home().glob("*.pdf") if b"%%EOF" in file.read_bytes()]

    return app.until(finished, "the printed file")[0]

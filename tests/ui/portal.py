"""Mock portals, which answer for as long as the main context is iterated."""

import itertools
from contextlib import contextmanager

from gi.repository import Gio, GLib

PATH = "/org/freedesktop/portal/desktop"
REQUEST = "org.freedesktop.portal.Request"
# A request that a killed program left open keeps its path from later tests.
REQUEST_NUMBERS = itertools.count()


def _describe(name, **methods):
    """Each method is given by the types that it takes, and returns a request's path."""
    xml = f'<node><interface name="{name}"><property name="version" type="u" access="read"/>'
    for method, types in methods.items():
        arguments = "".join(f'<arg type="{each}" direction="in"/>' for each in types.split())
        xml += f'<method name="{method}">{arguments}<arg type="o" direction="out"/></method>'
    return Gio.DBusNodeInfo.new_for_xml(xml + "</interface></node>").interfaces[0]


CHOOSER = _describe(
    "org.freedesktop.portal.FileChooser", OpenFile="s s a{sv}", SaveFile="s s a{sv}"
)
INHIBIT = _describe("org.freedesktop.portal.Inhibit", Inhibit="s u a{sv}", CreateMonitor="s a{sv}")
CLOSABLE = _describe(REQUEST, Close="")


class Portal:
    """Its file chooser answers at once, so that random input never meets a real one."""

    def __init__(self, to_open, to_save):
        self.files = {"OpenFile": to_open, "SaveFile": to_save}
        self.inhibitors = {}
        self.files_chosen = 0

    def choose(self, bus, sender, path, interface, method, parameters, invocation):
        handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{parameters[2]['handle_token']}"
        uris = GLib.Variant("as", [self.files[method].as_uri()])
        invocation.return_value(GLib.Variant("(o)", (handle,)))
        answer = GLib.Variant("(ua{sv})", (0, {"uris": uris}))
        bus.emit_signal(sender, handle, REQUEST, "Response", answer)
        self.files_chosen += 1

    def inhibit(self, bus, sender, path, interface, method, parameters, invocation):
        handle = f"{PATH}/request/inhibit/{next(REQUEST_NUMBERS)}"
        if method == "Inhibit":
            self.inhibitors[handle] = parameters[1], parameters[2]["reason"]
            bus.register_object(handle, CLOSABLE, self.release)
        invocation.return_value(GLib.Variant("(o)", (handle,)))

    def release(self, bus, sender, path, interface, method, parameters, invocation):
        del self.inhibitors[path]
        invocation.return_value(GLib.Variant("(o)", (path,)))


@contextmanager
def serving(to_open, to_save):
    portal, bus = Portal(to_open, to_save), Gio.bus_get_sync(Gio.BusType.SESSION)
    objects = [
        bus.register_object(PATH, interface, answer, lambda *_: GLib.Variant("u", 3))
        for interface, answer in ((CHOOSER, portal.choose), (INHIBIT, portal.inhibit))
    ]
    name = Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0)
    while GLib.MainContext.default().iteration(False):
        pass
    try:
        yield portal
    finally:
        Gio.bus_unown_name(name)
        for each in objects:
            bus.unregister_object(each)

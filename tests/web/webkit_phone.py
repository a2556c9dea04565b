#!/usr/bin/python3
"""A bare WebKitGTK window for WebKitWebDriver to drive. Unlike WebKit's own test browser it can be
as narrow as a phone, and it can be touched: the driver turns every touch into a mouse click, so a
script asks this program instead, which hands the view the event that a touch screen would.
Its argument is the folder for downloads."""

import ctypes
import json
import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"})

from gi.repository import Gdk, GLib, Gtk, WebKit2  # noqa: E402

PHASES = {
    "pointerDown": Gdk.EventType.TOUCH_BEGIN,
    "pointerMove": Gdk.EventType.TOUCH_UPDATE,
    "pointerUp": Gdk.EventType.TOUCH_END,
}


class TouchEvent(ctypes.Structure):
    """The start of GdkEventTouch, whose sequence cannot be set through introspection."""

    _fields_ = [
        ("type", ctypes.c_int),
        ("window", ctypes.c_void_p),
        ("send_event", ctypes.c_int8),
        ("time", ctypes.c_uint32),
        ("x", ctypes.c_double),
        ("y", ctypes.c_double),
        ("axes", ctypes.c_void_p),
        ("state", ctypes.c_uint),
        ("sequence", ctypes.c_void_p),
    ]


def touch(_manager, message):
    phase, x, y = json.loads(message.get_js_value().to_json(0))
    event = Gdk.Event.new(PHASES[phase])
    pointer = Gdk.Display.get_default().get_default_seat().get_pointer()
    event.set_device(pointer)
    event.set_source_device(pointer)
    fields = TouchEvent.from_address(hash(event))
    fields.window = hash(view.get_window())
    fields.time = GLib.get_monotonic_time() // 1000 % 2**32
    fields.x, fields.y, fields.sequence = x, y, 1
    Gtk.main_do_event(event)
    # The event holds no reference to give up.
    fields.window = None


def start_session(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("phone")
    session.set_application_info(about)
    session.connect("create-web-view", lambda _session: view)


def save(download, name):
    download.set_destination(Path(sys.argv[1], name).as_uri())
    return True


context = WebKit2.WebContext.new_ephemeral()
context.set_automation_allowed(True)
context.connect("automation-started", start_session)
context.connect("download-started", lambda _, each: each.connect("decide-destination", save))
Gtk.Settings.get_default().props.gtk_enable_animations = False
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
view.get_user_content_manager().register_script_message_handler("finger")
view.get_user_content_manager().connect("script-message-received::finger", touch)
view.connect("close", Gtk.main_quit)
Gtk.Window(decorated=False, child=view).show_all()
Gtk.main()

"""Tells the toolkit's leaks from ours in LeakSanitizer's report.

Its own suppressions match one frame's name, and Debian's GTK has too few names for that to be
narrow. Here a leak is known by a run of frames: functions, or libraries where there is no name.
"""

import re

# The fast unwinder loses its way in the toolkit. This one makes the program three times slower.
OPTIONS = "fast_unwind_on_malloc=0", "malloc_context_size=14"

LEAK = re.compile(r"^(Direct|Indirect) leak of .*\n((?: +#.*\n)+)", re.MULTILINE)
FRAME = re.compile(r" in (\S+)|/(lib\w+)[^/]*\)$")
OUR_CODE = " ../src/"

TOOLKIT_LEAKS = [
    # GLib's first table of quarks, which it abandons on purpose when the table grows.
    r"g_malloc libglib libglib call_init ",
    # The file chooser: its search for cloud drives, a file's details read on a thread, the recent
    # files, and a portal's answer.
    r" libcloudproviders",
    r" g_object_new libgio libgio libgio libgio$",
    r" g_date_time_new_now_utc libgtk",
    r" g_variant_lookup libgtk libgio",
    r" g_variant_builder_end libgio libgio g_dbus_message_new_from_blob",
    # Pasting from an empty clipboard.
    r" libgtk gdk_clipboard_read_text_async",
    # The stream that reads a drop, or what another program has put on the clipboard.
    r" libgtk libgtk libgtk gdk_x11_display_open",
    r" g_object_new libgtk libgtk gdk_drop_read_value_async",
]


def describe(stack):
    frames = filter(None, map(FRAME.search, stack.splitlines()))
    return " ".join(frame[1] or frame[2] for frame in frames)


def unexplained(report):
    """The stacks of the leaks that are not known to be the toolkit's. An indirect leak is part of
    a direct one, or of a circle, so it counts if our code allocated it."""
    return [
        stack
        for kind, stack in LEAK.findall(report)
        if (kind == "Direct" or OUR_CODE in stack)
        and not any(re.search(known, describe(stack)) for known in TOOLKIT_LEAKS)
    ]

"""Tells the toolkit's leaks from ours in LeakSanitizer's report.

Its own suppressions match one frame's name, and Debian's GTK has too few names for that to be
narrow. Here a leak is known by a run of frames: functions, or libraries where there is no name.
Where none has a name, the size of the object is matched too.
"""

import re

# The fast unwinder loses its way in the toolkit. This one makes the program three times slower.
OPTIONS = "fast_unwind_on_malloc=0", "malloc_context_size=14"

LEAK = re.compile(r"^(Direct|Indirect) leak of (\d+) byte\(s\) in (\d+) .*\n((?: +#.*\n)+)", re.M)
FRAME = re.compile(r" in (\S+)|/(lib\w+)[^/]*\)$")
OUR_CODE = " ../src/"

TOOLKIT_LEAKS = [
    # GLib abandons a table of quarks on purpose when it makes a larger one.
    r" g_malloc libglib libglib call_init ",
    r" g_malloc g_quark_from_static_string ",
    # The modules that GTK looks at and does not use.
    r" g_io_module_new g_io_modules_scan_all_in_directory_with_scope libgtk",
    # The file chooser: its search for cloud drives, a file's details read on a thread, its list of
    # files, the recent ones, and a portal's answer.
    r" libcloudproviders",
    r"^40 .* g_object_new libgio libgio libgio libgio$",
    r" gtk_tree_view_get_visible_range libgtk",
    r" g_list_prepend libgtk libgio libgio g_main_context_dispatch",
    r" g_date_time_new_now_utc libgtk",
    r" g_variant_lookup libgtk libgio",
    r" g_variant_builder_end libgio libgio g_dbus_message_new_from_blob",
    # Pasting from an empty clipboard.
    r" libgtk gdk_clipboard_read_text_async",
    # A menu that cannot open, because something else holds the pointer.
    r"^56 .* gdk_popup_layout_new libgtk libgtk",
    # The stream that reads a drop.
    r" g_object_new libgtk libgtk gdk_drop_read_value_async",
]

# Any test can meet the first table of quarks, and without stacks it is known by its size.
QUARK_TABLE_SIZE = 16384
# When another program takes the clipboard or the selection: a stream, and a link of a list.
SELECTION_LEAK_SIZES = 176, 16
MOST_BYTES_OF_A_STREAM = 1000
OBJECTS = re.compile(r"^(Direct|Indirect) leak of |^0x\w+ \((\d+) bytes\)$", re.M)


def describe(size, stack):
    frames = filter(None, map(FRAME.search, stack.splitlines()))
    return " ".join([str(size), *(frame[1] or frame[2] for frame in frames)])


def unexplained_by_size(report, known_sizes=()):
    """For a report that lists its objects and has no stacks worth reading."""
    sizes = {"Direct": [], "Indirect": []}
    for kind, size in OBJECTS.findall(report):
        if kind:
            listed = sizes[kind]
        else:
            listed.append(int(size))
    direct, indirect = sizes.values()
    if QUARK_TABLE_SIZE in direct:
        direct.remove(QUARK_TABLE_SIZE)
    elif not direct:
        return [report]
    is_known = all(size in known_sizes for size in direct)
    return [] if is_known and sum(indirect) <= MOST_BYTES_OF_A_STREAM * len(direct) else [report]


def unexplained_by_selection(report):
    return unexplained_by_size(report, SELECTION_LEAK_SIZES)


def unexplained(report):
    """The stacks of the leaks that are not known to be the toolkit's. An indirect leak is part of
    a direct one, or of a circle, so it counts if our code allocated it."""
    stacks = []
    for kind, n_bytes, n_objects, stack in LEAK.findall(report):
        leak = describe(int(n_bytes) // int(n_objects), stack)
        if kind == "Direct" or OUR_CODE in stack:
            if not any(re.search(known, leak) for known in TOOLKIT_LEAKS):
                stacks.append(f"{n_bytes} bytes:\n{stack}")
    return stacks

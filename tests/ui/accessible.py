"""The accessibility tree, read straight off its bus.

libatspi is not used because it can crash its client when an application quits.
"""

import functools
from dataclasses import dataclass

from gi.repository import Gio, GLib

REGISTRY = "org.a11y.atspi.Registry"
ACCESSIBLE = "org.a11y.atspi.Accessible"
GET_PROPERTY = "org.freedesktop.DBus.Properties.Get"
STATE_BITS = {"focused": 12, "sensitive": 24, "visible": 30}
WINDOW_COORDINATES = 1
BY_LINE = 3
LABELLED_BY = 2
# More room than this after the children means that they do not fill their parent.
LARGEST_PADDING = 32
# Well within what the bus lets one client have unanswered.
CALLS_AT_ONCE = 100


def _call(bus, name, path, method, signature=None, *arguments):
    interface, _, member = method.rpartition(".")
    parameters = signature and GLib.Variant(signature, arguments)
    return bus.call_sync(name, path, interface, member, parameters, None, 0, -1, None).unpack()


@functools.cache
def _bus():
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    session.set_exit_on_close(False)
    (address,) = _call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


def _ask_each(nodes, method, signature=None, *arguments):
    """Asks without waiting for each answer, since the round trips are most of a test's time."""
    interface, _, member = method.rpartition(".")
    parameters = signature and GLib.Variant(signature, arguments)
    bus, context, results = _bus(), GLib.MainContext(), {}

    def keep(bus, result, index):
        results[index] = result

    context.push_thread_default()
    try:
        for index, node in enumerate(nodes):
            message = node.owner, node.path, interface, member, parameters
            bus.call(*message, None, 0, -1, None, keep, index)
            while index - len(results) >= CALLS_AT_ONCE:
                context.iteration(True)
        while len(results) < len(nodes):
            context.iteration(True)
    finally:
        context.pop_thread_default()
    return [bus.call_finish(results[index]).get_child_value(0) for index in range(len(nodes))]


def _tidy(name):
    """GTK 4.8 names a button with a mnemonic twice over: "_Start Start"."""
    second = name[len(name) // 2 + 1 :]
    return second if name.replace("_", "") == f"{second} {second}" else name


def names(nodes):
    """A dictionary by node, in the same order."""
    nodes = list(nodes)
    answers = _ask_each(nodes, GET_PROPERTY, "(ss)", ACCESSIBLE, "Name")
    return {node: _tidy(name.get_variant().get_string()) for node, name in zip(nodes, answers)}


def having(state, nodes):
    nodes = list(nodes)
    answers = _ask_each(nodes, f"{ACCESSIBLE}.GetState")
    flags = (answer.get_child_value(0).get_uint32() for answer in answers)
    return [node for node, bits in zip(nodes, flags) if bits >> STATE_BITS[state] & 1]


# A node's role never changes, and its path is never used again.
_roles = {}


def _learn_roles(nodes):
    unknown = [node for node in nodes if node not in _roles]
    answers = _ask_each(unknown, f"{ACCESSIBLE}.GetRoleName")
    _roles.update(zip(unknown, (answer.get_string() for answer in answers)))


@dataclass(frozen=True)
class Node:
    owner: str
    path: str

    def _call(self, method, *arguments):
        return _call(_bus(), self.owner, self.path, method, *arguments)[0]

    def _get(self, key, interface=ACCESSIBLE):
        return self._call(GET_PROPERTY, "(ss)", interface, key)

    @functools.cached_property
    def toolkit_version(self):
        """Of an application."""
        return tuple(map(int, self._get("Version", "org.a11y.atspi.Application").split(".")))

    @property
    def name(self):
        return _tidy(self._get("Name"))

    @property
    def content(self):
        """What an entry or a text view holds."""
        if not self.role.startswith(("text", "entry")):
            return ""
        length = self._call(GET_PROPERTY, "(ss)", "org.a11y.atspi.Text", "CharacterCount")
        return self._call("org.a11y.atspi.Text.GetText", "(ii)", 0, length)

    @property
    def last_line(self):
        """Of a label, as it is wrapped."""
        end = len(self.name) - 1
        return self._call("org.a11y.atspi.Text.GetStringAtOffset", "(iu)", end, BY_LINE)

    @property
    def role(self):
        if self not in _roles:
            _learn_roles([self])
        return _roles[self]

    @property
    def labels(self):
        """The nodes that label this one, whose names a screen reader says too."""
        relations = dict(self._call(f"{ACCESSIBLE}.GetRelationSet"))
        return [Node(*node) for node in relations.get(LABELLED_BY, [])]

    @property
    def parent(self):
        return Node(*self._get("Parent"))

    @property
    def children(self):
        return [Node(*child) for child in self._call(f"{ACCESSIBLE}.GetChildren")]

    @property
    def box(self):
        """Left, top, width and height within the window; all zero for what has no place."""
        try:
            return self._call("org.a11y.atspi.Component.GetExtents", "(u)", WINDOW_COORDINATES)
        except GLib.Error:
            return 0, 0, 0, 0

    @property
    def lost_padding(self):
        """GTK 4.18 leaves a widget's left and top padding out of the places of all within it.
        The children then sit off centre by that much, which is how it is estimated here."""
        own = self.box
        boxes = [box for child in self.children if child.is_("visible") and (box := child.box)[2]]

        def along(axis):
            before = min(box[axis] for box in boxes) - own[axis]
            after = own[axis] + own[axis + 2] - max(box[axis] + box[axis + 2] for box in boxes)
            padding = (after - before) // 2
            return padding if 0 < padding <= LARGEST_PADDING else 0

        return (along(0), along(1)) if boxes else (0, 0)

    def is_(self, state):
        return bool(having(state, [self]))

    def set_content(self, text):
        self._call("org.a11y.atspi.EditableText.SetTextContents", "(s)", text)

    def do_action(self):
        self._call("org.a11y.atspi.Action.DoAction", "(i)", 0)

    def walk(self):
        """This and all that is visible within it, depth first. It is read a level at a time."""
        tree, level = {}, [self]
        while level:
            for node, children in zip(level, _ask_each(level, f"{ACCESSIBLE}.GetChildren")):
                tree[node] = [Node(*child) for child in children.unpack()]
            level = having("visible", [child for node in level for child in tree[node]])
        _learn_roles(tree)

        def descend(node):
            yield node
            for child in tree[node]:
                if child in tree:
                    yield from descend(child)

        yield from descend(self)


def applications():
    return Node(REGISTRY, "/org/a11y/atspi/accessible/root").children


def listen():
    """Returns a list that fills, as the main context runs, with what Orca would speak."""
    heard = []

    def hear(bus, sender, path, interface, signal, parameters):
        heard.append(parameters[3])

    events = "org.a11y.atspi.Event.Object"
    for signal, detail in (("Announcement", None), ("PropertyChange", "accessible-description")):
        _bus().signal_subscribe(None, events, signal, None, detail, 0, hear)
    register = f"{REGISTRY}.RegisterEvent"
    _call(_bus(), REGISTRY, "/org/a11y/atspi/registry", register, "(sass)", "Object:", [], "")
    return heard

"""Imports and attribute look-ups that survive a library which fails, warns, exits or hangs."""

import collections
import importlib
import re
import signal
import sys
import time
import warnings

Found = collections.namedtuple("Found", "path value")

ABSENT = object()
# Importing one of these does something.
PROGRAMS = {"__main__", "antigravity", "conftest", "idlelib", "setup", "test", "tests", "this", "turtledemo"}
DEPRECATION = re.compile(r"deprecat|will be removed|has been (?:re)?moved|renamed", re.I)
# Seconds of work in one second, below which the process is waiting for something else than its turn.
ASLEEP = 0.005

stalled = set()
# The submodules that importing a library's top brings along and offers.
brought = set()
notices = {}
failures = {}


class Stalled(BaseException):
    """Not an Exception, so that a library's own handlers let it through."""


def patiently(call, seconds):
    """A slow import goes on loading modules, and one that hangs does not. Waiting for a busy processor is no hang."""
    seen = {"modules": len(sys.modules), "worked": time.process_time(), "idle": 0}

    def tick(*_):
        worked = time.process_time() - seen["worked"]
        lost = 1 if worked < ASLEEP else worked
        seen["idle"] = seen["idle"] + lost if len(sys.modules) == seen["modules"] else 0
        seen.update(modules=len(sys.modules), worked=time.process_time())
        if seen["idle"] >= seconds:
            raise Stalled

    signal.signal(signal.SIGALRM, tick)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        return call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def attempt(call, label, seconds=3):
    """The call's value or ABSENT, and what the library had to say against it."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            value = patiently(call, seconds)
        except Stalled:
            stalled.add(label)
            return ABSENT, ""
        except BaseException as error:
            return ABSENT, str(error)
    texts = [str(each.message) for each in caught]
    return value, next((text for text in texts if label.split(".")[-1] in text and DEPRECATION.search(text)), "")


def load(name, seconds=3):
    if name in sys.modules:
        return sys.modules[name] or ABSENT
    parts = name.split(".")
    if name in failures or PROGRAMS.intersection(parts) or (len(parts) > 1 and load(".".join(parts[:-1]), seconds) is ABSENT):
        return ABSENT
    module, said = attempt(lambda: importlib.import_module(name), name, seconds)
    (failures if module is ABSENT else notices)[name] = said
    if len(parts) == 1 and is_module(module):
        offered = (f"{name}.{each}" for each in vars(module).get("__all__") or [])
        brought.update(each for each in offered if each in sys.modules)
    return module


def fetch(holder, name):
    """Only what is there already: a submodule that nothing has imported is absent."""
    return attempt(lambda: getattr(holder, name), name)


def descend(start, names):
    """Follows names down from something found, importing submodules on the way. None if one is absent."""
    path, value = list(start.path), start.value
    for name in names:
        path.append(name)
        is_package = is_module(value) and "__path__" in vars(value)
        value = fetch(value, name)[0]
        if value is ABSENT and is_package:
            value = load(".".join(path))
        if value is ABSENT:
            return None
    return Found(path, value)


def resolve(path, seconds=3):
    top = load(path[0], seconds) if path else ABSENT
    return None if top is ABSENT else descend(Found(path[:1], top), path[1:])


def is_module(value):
    """By its type alone: isinstance would wake a lazy proxy."""
    return issubclass(type(value), type(sys))


def is_class(value):
    return issubclass(type(value), type)


def loaded_under(top):
    modules = list(sys.modules.items())
    return [(name, module) for name, module in modules if name.split(".")[0] == top and is_module(module)]

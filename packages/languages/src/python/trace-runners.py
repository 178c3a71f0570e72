"""Loaded as sitecustomize, and then by pytest as a plugin. Tells the recorder where each test starts and ends.

PYTEST_DONT_REWRITE
"""

import atexit
import os
import sys
import threading
from time import monotonic

import reflexion_recorder as recorder

REQUEST = recorder.REQUEST
PLUGIN = "reflexion_plugin"
# Tells a process that a failing test starts whose work it is doing.
PARENT_TEST = "REFLEXION_TRACED_TEST"

state = {"is_pytest": False, "failed": False, "spent": 0, "timer": None}


def among(names, test):
    """A failure names its test with or without the class and the file."""
    for name in names:
        dotted = "." + name.replace("::", ".")
        if dotted.endswith("." + test) or ("." + test).endswith(dotted):
            return name
    return None


def begin(test):
    name = among(REQUEST["watched"], test)
    if name:
        os.environ[PARENT_TEST] = name
    recorder.start()


def end(test, failed):
    recorder.stop(among(REQUEST["failing"], test) or test, failed)
    os.environ.pop(PARENT_TEST, None)


def pytest_configure():
    state["is_pytest"] = True
    # A process that a test starts might not find this plugin.
    os.environ["PYTEST_PLUGINS"] = os.environ.get("PYTEST_PLUGINS", "").replace(PLUGIN, "").strip(",")


def pytest_collection_finish(session):
    """The watched tests go first, and then the passing ones that are nearest to them, which are most like them."""
    items = session.items
    watched = [index for index, item in enumerate(items) if among(REQUEST["watched"], item.location[2])]
    passing = [index for index, item in enumerate(items) if not among(REQUEST["failing"], item.location[2])]
    if watched:
        passing.sort(key=lambda index: min(abs(index - other) for other in watched[:20]))
        items[:] = [items[index] for index in watched + passing]


def pytest_runtest_logstart(location):
    if state["timer"] is None and not among(REQUEST["watched"], location[2]) and "execnet" not in sys.modules:
        state["timer"] = threading.Timer(REQUEST["seconds"], os._exit, [1])
        state["timer"].daemon = True
        state["timer"].start()
    state["failed"] = False
    begin(location[2])


def pytest_runtest_logreport(report):
    state["failed"] = state["failed"] or report.failed


def pytest_runtest_logfinish(location):
    end(location[2], state["failed"])


def watch_unittest():
    """unittest keeps its order, so passing tests are passed over once they have had their time."""
    import unittest

    run = unittest.TestCase.run

    def problems(result):
        return len(getattr(result, "failures", ())) + len(getattr(result, "errors", ()))

    def traced_run(case, result=None):
        if state["is_pytest"]:
            return run(case, result)
        test = case.id()
        is_watched = among(REQUEST["watched"], test)
        if not is_watched and (REQUEST["isSlow"] or state["spent"] > REQUEST["seconds"]):
            return result
        before, started = problems(result), monotonic()
        begin(test)
        try:
            return run(case, result)
        finally:
            end(test, problems(result) > before)
            state["spent"] += 0 if is_watched else monotonic() - started

    unittest.TestCase.run = traced_run


if PARENT_TEST in os.environ or not REQUEST["watched"]:
    atexit.register(recorder.stop, os.environ.get(PARENT_TEST), True)
    recorder.start()
else:
    sys.modules[PLUGIN] = sys.modules[__name__]
    os.environ["PYTEST_PLUGINS"] = ",".join(filter(None, [PLUGIN, os.environ.get("PYTEST_PLUGINS")]))
    watch_unittest()

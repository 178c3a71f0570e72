"""Records the project's lines that run between start() and stop(), and the errors that pass through them."""

import json
import os
import sys
import threading

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(os.path.dirname(HERE)) + os.sep
STARTED_IN = os.getcwd()
MOST_ERRORS = 40
CONTROL_FLOW = (StopIteration, StopAsyncIteration, GeneratorExit, SystemExit)

with open(os.path.join(HERE, "request.json"), encoding="utf-8") as request_file:
    REQUEST = json.load(request_file)

# Tests patch these, and may leave them patched.
open_file, write, close, to_json = os.open, os.write, os.close, json.dumps

watchers = {}
lines = {}
errors = {}


def own_path(name):
    """A file relative to the project, or None for a library."""
    path = os.path.normpath(os.path.join(STARTED_IN, name))
    relative = path[len(ROOT) :]
    is_own = path.startswith(ROOT) and not name.startswith("<") and "-packages" not in relative
    return relative if is_own and not relative.startswith(".reflexion") else None


def watcher_of(path):
    add = lines.setdefault(path, set()).add

    def watch(frame, event, argument):
        if event == "line":
            add(frame.f_lineno)
        elif event == "exception" and not issubclass(argument[0], CONTROL_FLOW):
            note(argument[1], {"file": path, "line": frame.f_lineno or 1})
        return watch

    return watch


def on_call(frame, event, argument):
    name = frame.f_code.co_filename
    if name not in watchers:
        path = own_path(name)
        watchers[name] = path and watcher_of(path)
    return watchers[name]


def note(error, place):
    """The error is kept, so that no other gets its id. The latest are nearest to the failure."""
    _, places = errors.setdefault(id(error), (error, [place]))
    places[1:] = [place]
    if len(errors) > MOST_ERRORS:
        del errors[next(iter(errors))]


def describe(error, places):
    try:
        message = str(error)[:300]
    except Exception:
        message = ""
    return {"type": type(error).__name__, "message": message, "places": places}


def start():
    for numbers in lines.values():
        numbers.clear()
    errors.clear()
    threading.settrace(on_call)
    sys.settrace(on_call)


def stop(test, failed):
    sys.settrace(None)
    threading.settrace(None)
    ran = {path: list(filter(None, numbers.copy())) for path, numbers in list(lines.items()) if numbers}
    raised = [describe(*each) for each in list(errors.values())]
    record = to_json({"test": test, "failed": failed, "lines": ran, "errors": raised})
    report = open_file(f"{ROOT}{REQUEST['reportsIn']}/{os.getpid()}", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    write(report, record.encode() + b"\n")
    close(report)

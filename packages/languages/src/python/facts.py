"""Loaded as sitecustomize. When an exception reaches the line in place.json, reports the values around it and exits."""

import base64
import collections
import json
import linecache
import os
import reprlib
import sys
import types

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(os.path.dirname(HERE)) + os.sep
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
MOST_VARIABLES = 12

with open(os.path.join(HERE, "place.json"), encoding="utf-8") as place_file:
    PLACE = json.load(place_file)

# pytest redirects the descriptor itself, so a copy is taken before it starts.
REAL_OUTPUT = os.dup(1)

short = reprlib.Repr()
short.maxlist = short.maxtuple = short.maxset = short.maxdict = 12
short.maxstring = short.maxother = 120
short.maxlevel = 3

arguments = {}
direct_calls = collections.deque(maxlen=2)
inner_calls = collections.deque(maxlen=2)
own_paths = {}


def own_path(frame):
    """The frame's file relative to the project, or None for a library."""
    name = frame.f_code.co_filename
    if name not in own_paths:
        path = os.path.abspath(name)
        is_own = path.startswith(ROOT) and not name.startswith("<") and "-packages" not in path
        own_paths[name] = path[len(ROOT) :] if is_own and os.sep + ".reflexion" not in path else None
    return own_paths[name]


def show(value):
    try:
        return short.repr(value).replace("\n", " ")
    except Exception:
        return "<unprintable>"


def variables(values):
    names = [name for name in values if name.isidentifier() and not name.startswith("__")]
    data = [name for name in names if not isinstance(values[name], NOT_DATA)]
    # An object that can only give its address says nothing.
    data = [name for name in data if type(values[name]).__repr__ is not object.__repr__]
    return [f"    {name} = {show(values[name])}" for name in data[-MOST_VARIABLES:]]


def is_direct(frame):
    return frame.f_back is not None and own_path(frame.f_back) == PLACE["file"]


def on_call(frame, event, argument):
    if own_path(frame) is None:
        return None
    frame.f_trace_lines = False
    # Shown now, since the function may change them. Inner calls are too many to pay for that.
    if is_direct(frame):
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        arguments[frame] = ", ".join(f"{name}={show(frame.f_locals.get(name))}" for name in names)
    return on_event


def on_event(frame, event, argument):
    if event == "exception" and (own_path(frame), frame.f_lineno) == (PLACE["file"], PLACE["line"]):
        if argument[0] not in (StopIteration, GeneratorExit):
            report(frame)
    if event == "return":
        given = arguments.pop(frame, None)
        # A runner calls __repr__ as it words the failure.
        if not frame.f_code.co_name.startswith(("<", "__repr__")):
            calls = inner_calls if given is None else direct_calls
            calls.append((frame.f_back, frame.f_code.co_name, given, argument, dict(frame.f_locals)))
    return on_event


def report(failing):
    lines = []
    calls = [call for call in direct_calls if call[0] is failing]
    for _, name, given, result, values in [*inner_calls, *calls] if calls else []:
        lines += [f"{name}({'…' if given is None else given}) returned {show(result)}, with", *variables(values)]
    stack = []
    frame = failing
    while frame is not None and len(stack) < 3:
        stack += [frame] if own_path(frame) else []
        frame = frame.f_back
    for frame in reversed(stack):
        source = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()[:200]
        lines += [f"At {own_path(frame)}:{frame.f_lineno}: {source}", *variables(frame.f_locals)]
    text = "\n".join(lines).encode("utf-8", "replace")
    os.write(REAL_OUTPUT, b"\nreflexion-facts:" + base64.b64encode(text) + b"\n")
    os._exit(1)


sys.settrace(on_call)

"""Loaded as sitecustomize. When an exception reaches the line in place.json, reports the values around it and exits."""

import base64
import collections
import json
import linecache
import os
import re
import reprlib
import sys
import types

HERE = os.path.dirname(os.path.abspath(__file__))
ROOT = os.path.dirname(os.path.dirname(HERE)) + os.sep
NOT_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)
MOST_VARIABLES = 12
LONGEST_READ = 550
NAMES = re.compile(r"(?<![\w.])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*")

with open(os.path.join(HERE, "place.json"), encoding="utf-8") as place_file:
    PLACE = json.load(place_file)

# pytest redirects the descriptor itself, so a copy is taken before it starts.
REAL_OUTPUT = os.dup(1)

short = reprlib.Repr()
short.maxlist = short.maxtuple = short.maxset = short.maxdict = 12
short.maxstring = short.maxother = 120
short.maxlevel = 3
# For what the failing line itself reads. Two values that differ in the middle would look alike if cut there.
full = reprlib.Repr()
full.maxlist = full.maxtuple = full.maxset = full.maxdict = 12
full.maxstring = full.maxother = LONGEST_READ
full.maxlevel = 3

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


def show(value, form=short):
    try:
        text = form.repr(value).replace("\n", " ")
        longest = max(2 * short.maxstring, form.maxstring)
        return text if len(text) <= longest else text[:longest] + "…"
    except Exception:
        return "<unprintable>"


def is_data(value):
    """An object that can only give its address says nothing."""
    return not isinstance(value, NOT_DATA) and type(value).__repr__ is not object.__repr__


def read_by(source, values):
    """The variables and stored attributes that a line names. No property is run."""
    read = {}
    for dotted in NAMES.findall(source):
        path, inside, value = [], values, None
        for name in dotted.split("."):
            if name not in inside:
                break
            path.append(name)
            value = inside[name]
            inside = attributes(value)
        if path and is_data(value):
            read[".".join(path)] = value
    return read


def attributes(value):
    try:
        return object.__getattribute__(value, "__dict__")
    except Exception:
        return {}


def variables(values, source=""):
    read = read_by(source, values)
    names = [name for name in values if name.isidentifier() and not name.startswith("__") and name not in read]
    data = [name for name in names if is_data(values[name])]
    others = [f"    {name} = {show(values[name])}" for name in data[-MOST_VARIABLES:]]
    return others + [f"    {name} = {show(value, full)}" for name, value in read.items()]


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
        # An inner call that gave nothing is mostly the tidying up of the one around it.
        if given is None and result is None:
            continue
        seen = [line for line in variables(values) if line.strip().replace(" = ", "=", 1) not in (given or "")]
        lines += [f"{name}({'…' if given is None else given}) returned {show(result)}{', with' if seen else ''}", *seen]
    stack = []
    frame = failing
    while frame is not None and len(stack) < 3:
        stack += [frame] if own_path(frame) else []
        frame = frame.f_back
    for frame in reversed(stack):
        source = linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip()[:200]
        lines += [f"At {own_path(frame)}:{frame.f_lineno}: {source}", *variables(frame.f_locals, source)]
    text = "\n".join(lines).encode("utf-8", "replace")
    os.write(REAL_OUTPUT, b"\nreflexion-facts:" + base64.b64encode(text) + b"\n")
    os._exit(1)


sys.settrace(on_call)

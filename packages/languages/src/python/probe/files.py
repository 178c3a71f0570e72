"""Reads a library's files as text. Importing a module runs it, so this decides which are worth importing."""

import functools
import importlib.util
import os
import re
import sys
import sysconfig

from .loading import PROGRAMS

STANDARD = os.path.realpath(sysconfig.get_paths()["stdlib"])
SKIPPED = PROGRAMS | {"__pycache__", "site-packages", "dist-packages", "lib2to3", "pydoc_data", "encodings", "tkinter"}
# Other people's code, and a library's own glue, are no public place.
INTERNAL = {"compat", "extern", "externals", "internal", "internals", "nt", "posix", "vendor", "vendored"}
CHANGE_LOG = re.compile(r"(?:change(?:s|log)|history|news|release[-_]?notes)(?:\.(?:md|rst|txt))?$", re.I)
MOST_BYTES = 2_000_000


@functools.lru_cache(None)
def places_of(top):
    """The folders or the file of a top-level module, found without running it."""
    try:
        spec = importlib.util.find_spec(top)
    except (ImportError, ValueError):
        return []
    if spec is None:
        return []
    single = os.path.join(STANDARD, top + ".py") if spec.origin in ("built-in", "frozen") else spec.origin
    return [os.path.realpath(place) for place in spec.submodule_search_locations or [single] if place]


def is_standard(top):
    return any(place.startswith(STANDARD + os.sep) and "-packages" not in place for place in places_of(top))


def is_public(module):
    return not any(part.startswith("_") or part in INTERNAL or part in PROGRAMS for part in module.split("."))


def read(path):
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES).decode("utf-8", "replace")
    except OSError:
        return ""


def files_under(place):
    if not os.path.isdir(place):
        yield place
    for folder, folders, names in os.walk(place):
        folders[:] = sorted(name for name in folders if name.isidentifier() and name not in SKIPPED)
        yield from (os.path.join(folder, name) for name in sorted(names))


def modules_in(place, base):
    for path in files_under(place):
        stem, extension = os.path.splitext(os.path.relpath(path, base))
        if extension in (".py", ".pyi"):
            yield stem.replace(os.sep, ".").replace(".__init__", ""), read(path)


@functools.lru_cache(None)
def sources_of(top):
    """Each module's name and text."""
    return [source for place in places_of(top) for source in modules_in(place, os.path.dirname(place))]


@functools.lru_cache(None)
def standard_sources():
    """A compiled module counts too, since its names are in its bytes."""
    compiled = files_under(os.path.join(STANDARD, "lib-dynload"))
    named = [(os.path.basename(path).split(".")[0], path) for path in compiled]
    return [*modules_in(STANDARD, STANDARD), *((name, read(path)) for name, path in named if is_public(name))]


def change_logs_of(top):
    paths = (path for place in places_of(top) for path in files_under(place))
    return [(os.path.basename(path), read(path)) for path in paths if CHANGE_LOG.match(os.path.basename(path))]


def matching(sources, word, pattern):
    """The modules that hold the word as the pattern has it. `{}` stands for the word."""
    wanted = re.compile(pattern.replace("{}", re.escape(word)), re.M)
    return [(module, text) for module, text in sources if word in text and wanted.search(text)]


def loaded_tops():
    return [name for name in list(sys.modules) if "." not in name and name != __package__]

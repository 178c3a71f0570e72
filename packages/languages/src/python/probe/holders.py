"""Finds what a name was asked of: a module, a class or a callable."""

import builtins
import collections

from .files import matching, places_of, sources_of
from .loading import ABSENT, Found, descend, fetch, is_class, load, resolve

# `holder` is None where it is gone too, and `path` is where it was.
Subject = collections.namedtuple("Subject", "kind name members library path holder")

# The check has just imported it, so it is slow and not stuck.
PATIENCE_WITH_THE_HOLDER = 6
MOST_MODULES = 6


def subject_of(question):
    kind, name, paths = question["kind"], question["name"], question["holders"]
    resolved = (resolve(path, PATIENCE_WITH_THE_HOLDER) for path in paths)
    holder = next(filter(None, resolved), None) or by_clues(question)
    if holder:
        return Subject(kind, name, question["members"], holder.path[0], holder.path, holder)
    if kind not in ("module", "name") or not paths:
        return None
    [path, *_] = paths
    is_broken = path and places_of(path[0]) and load(path[0]) is ABSENT
    return None if is_broken else Subject(kind, name, question["members"], (path or [name])[0], path, None)


def by_clues(question):
    clues = question.get("clues")
    if not clues:
        return None
    imported = clues["imported"]
    parts = (clues.get("holder") or "").split(".")
    if not parts[0]:
        return class_with(question["name"], imported)
    if is_class(vars(builtins).get(parts[0])):
        return descend(Found(["builtins"], builtins), parts)
    if len(parts) > 1 and parts[0] in tops_of(imported):
        return resolve(parts)
    modules = modules_with(parts[0], r"^(?:class|def) {}\b", imported)
    found = next(filter(None, (descend(module, parts) for module in modules)), None)
    if found or question["kind"] != "keyword":
        return found
    # Before Python 3.10 a method is named without its class.
    owner = class_with(parts[-1], imported)
    return owner and descend(owner, parts[-1:])


def class_with(method, imported):
    for module in modules_with(method, r"^\s+def {}\(", imported):
        for name, value in list(vars(module.value).items()):
            if is_class(value) and method in vars(value) and fetch(value, "__module__")[0] == ".".join(module.path):
                return Found([*module.path, name], value)
    return None


def modules_with(word, pattern, imported):
    """Those at or under what the project imports come first, since two libraries may each have a `Field`."""
    names = [module for top in tops_of(imported) for module, _ in matching(sources_of(top), word, pattern)]
    names.sort(key=lambda name: not any((name + ".").startswith(each + ".") for each in imported))
    for name in names[:MOST_MODULES]:
        module = load(name, PATIENCE_WITH_THE_HOLDER)
        if module is not ABSENT:
            yield Found(name.split("."), module)


def tops_of(modules):
    return list(dict.fromkeys(module.split(".")[0] for module in modules))

"""What the names in a library's words stand for, and which of a holder's names are like the missing one."""

import builtins
import difflib
import dis
import re
import sys
import types

from .files import is_public, is_standard
from .homes import exported
from .loading import ABSENT, Found, attempt, descend, fetch, is_class, is_module, resolve
from .things import describe

# Quoted, or where a sentence would put a successor.
MENTION = re.compile(
    r"""(?:[`'"~@]|\b(?=(?:use|using|to|of|by|with|from|the|for|now|as|or|and|call|try|prefer|builtin|function|method|class) )\w+ )"""
    r"(?=([A-Za-z_]\w*(?:[.:][A-Za-z_]\w*)*))",
    re.I,
)
TYPE_WORD = re.compile(r"(?:text|unicode|string|str|bytes)$")
MOST_MENTIONS = 60
MOST_ALIKE = 12
# Only a first sieve.
ROUGHLY_ALIKE = 0.5


def mentions_in(texts, subject):
    words = dict.fromkeys(word for text in texts for word in MENTION.findall(text))
    prefers_built_in = any(re.search(r"built-?in", text) for text in texts)
    things = {}
    for word in list(words)[:MOST_MENTIONS]:
        found = look_up(re.split("[.:]", word), subject, prefers_built_in)
        # "It has moved to `module`."
        if found and is_module(found.value) and subject.kind == "name":
            found = descend(found, [subject.name]) or found
        if found and found.path != [*subject.path, subject.name]:
            things[word] = describe(found, subject)
    return things


def look_up(parts, subject, prefers_built_in):
    """A message is data: it gets nothing imported but the library's own modules and Python's."""
    holder = subject.holder
    around = [resolve(subject.path[:end]) for end in range(len(subject.path) - 1, 0, -1)]
    scopes = [scope for scope in [holder, *around] if scope]
    scopes.insert(0 if prefers_built_in else len(scopes), Found(["builtins"], builtins))
    is_importable = parts[0] == subject.library or parts[0] in sys.modules or is_standard(parts[0])
    whole = resolve(parts) if is_importable and len(parts) > 1 else None
    found = whole or next(filter(None, (offered_by(scope, parts) for scope in scopes)), None)
    if not found and is_importable:
        return resolve(parts)
    if not found and len(parts) > 1 and is_short_for(parts[0], subject.library):
        found = resolve([subject.library, *parts[1:]])
    is_inherited = found and holder and len(parts) > 1 and fetch(holder.value, parts[-1])[0] == found.value
    return Found([*holder.path, parts[-1]], found.value) if is_inherited is True else found


def offered_by(scope, parts):
    """A module's own imports are reached where they live."""
    found = descend(scope, parts)
    if found and len(parts) == 1 and is_module(scope.value):
        return where_it_lives(found, scope.value)
    return found or (descend(scope, parts[1:]) if parts[1:] and parts[0] == scope.path[-1] else None)


def where_it_lives(found, module):
    name = found.path[-1]
    if is_module(found.value) and found.value.__name__.split(".")[0] != found.path[0]:
        return Found(found.value.__name__.split("."), found.value)
    origin = fetch(found.value, "__module__")[0]
    if exported(module, name) is not ABSENT or not isinstance(origin, str) or not is_public(origin):
        return found
    there = resolve([*origin.split("."), name])
    return there if there and there.value is found.value else found


def is_short_for(alias, library):
    """As a library's messages call it: its first letter, and some of the others in order."""
    return len(alias) <= 4 and re.match(".*".join(map(re.escape, alias)), library) is not None


def alike(subject):
    holder = subject.holder or package_above(subject.path)
    if not holder:
        return []
    listed = attempt(lambda: dir(holder.value), "")[0]
    listed = [] if listed is ABSENT else listed
    stored = stored_by(holder.value).difference(listed) if subject.kind == "attribute" else set()
    public = [name for name in [*listed, *sorted(stored)] if name[0] != "_" or name == "_" + subject.name]
    scores = {name: closeness(subject.name.lower(), name.lower()) for name in public if name != subject.name}
    close = sorted((name for name in scores if scores[name] >= ROUGHLY_ALIKE), key=scores.get)[::-1][:MOST_ALIKE]
    found = (Found([*holder.path, name], None) if name in stored else offered_by(holder, [name]) for name in close)
    return [describe(each, subject) for each in found if each]


def package_above(path):
    """What is left of a module that is gone is often there."""
    return next(filter(None, (resolve(path[:end]) for end in range(len(path) - 1, 0, -1))), None)


def stored_by(holder):
    """The attributes that a class's methods set. Only its instances have them."""
    owners = holder.__mro__ if is_class(holder) else []
    methods = (value for owner in owners for value in list(vars(owner).values()) if type(value) is types.FunctionType)
    return {name for method in methods for name in stored_on_receiver(method.__code__)}


def stored_on_receiver(code):
    steps = list(dis.get_instructions(code))
    for load, store in zip(steps, steps[1:]):
        # Since Python 3.13 one instruction may load two variables.
        loaded = load.argval[-1:] if isinstance(load.argval, tuple) else (load.argval,)
        if store.opname == "STORE_ATTR" and loaded == code.co_varnames[:1]:
            yield store.argval


def closeness(old, name):
    is_part = len(name) > 2 and (old.startswith(name) or old.endswith(name))
    is_spelt_out = name.startswith(old[:3]) and re.match(".*?".join(map(re.escape, old)), name)
    is_retyped = TYPE_WORD.sub("*", old) == TYPE_WORD.sub("*", name)
    return max(difflib.SequenceMatcher(None, old, name).ratio(), 0.75 * bool(is_part or is_spelt_out or is_retyped))

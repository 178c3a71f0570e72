"""What a library says of a name: in its docstrings, its tables of expired names, and a change log that it ships."""

import ast
import re

from .files import change_logs_of, is_public, matching, sources_of
from .loading import Found, is_class, resolve
from .things import describe, documentation

CHANGE = r"deprecat|renam|replac|remov|formerly|previously|instead|supersed|alias|changed|moved|expired"
MOST_FILES = 6
MOST_NOTES = 8
MOST_CHARACTERS = 600


def notes_on(subject):
    notes = list(in_holder(subject))
    if subject.kind != "keyword":
        notes += in_files(subject)
    for file, text in change_logs_of(subject.library):
        notes += [note(passage, file) for passage in passages(text, subject.name)]
    return list({each["text"]: each for each in reversed(notes)}.values())[::-1][:MOST_NOTES]


def note(text, where, about=None):
    return {"text": text, "where": where, "about": about}


def passages(text, name):
    """The paragraphs and list items that tell of a change and have the name as code, not as a word of prose."""
    if name not in text:
        return []
    is_plain_word = name.isalpha() and (name.islower() or name.istitle())
    as_code = re.compile((r"[`'\".]{0}\b|\b{0}[(=`]" if is_plain_word else r"\b{0}\b").format(re.escape(name)))
    parts = re.split(r"\n\s*\n|\n(?=\s*(?:[-*] |\.\. |\w+ : |:param ))", text)
    telling = [part for part in parts if as_code.search(part) and re.search(CHANGE, part, re.I)]
    return [" ".join(part.split())[:MOST_CHARACTERS] for part in telling]


def in_holder(subject):
    if not subject.holder:
        return
    path, holder = subject.holder
    where = ".".join(path)
    owners = holder.__mro__[:-1] if is_class(holder) else [holder]
    if subject.kind == "keyword":
        constructors = [vars(owner).get("__init__") for owner in owners if is_class(owner)]
        for owner in [*owners, *constructors]:
            yield from in_parameters(documentation(owner), subject)
        return
    for owner in owners:
        for name, value in list(getattr(owner, "__dict__", {}).items()):
            for text in [] if name.startswith("_") else passages(documentation(value), subject.name):
                about = describe(Found([*path, name], value), subject, is_member=True)
                yield note(text, f"{where}.{name}", about)


def in_parameters(text, subject):
    """A passage under a parameter's entry is about that parameter."""
    where = ".".join(subject.path)
    for entry in re.split(r"\n(?=\w+ ?: |:param )", text):
        heading = re.match(r"(?::param (?:\S+ )?)?(\w+) ?:", entry)
        about = heading and describe(Found([*subject.path, heading[1]], None), subject._replace(members=[]), is_member=True)
        yield from (note(passage, where, about) for passage in passages(entry, subject.name))


def in_files(subject):
    if subject.kind == "attribute":
        return
    sources = matching(sources_of(subject.library), subject.name, r"""[`'".]{}[`'"(]""")
    telling = [source for source in sources if is_telling(source[1], subject.name)]
    for module, text in telling[:MOST_FILES]:
        try:
            tree = ast.parse(text)
        except (SyntaxError, ValueError, RecursionError):
            continue
        yield from in_tables(tree, module, subject.name)
        yield from in_docstrings(tree, module, subject)


def is_telling(text, name):
    around = (text[max(0, at.start() - 400) : at.end() + 200] for at in re.finditer(rf"\b{re.escape(name)}\b", text))
    return any(re.search(CHANGE, each, re.I) for each in around)


def in_tables(tree, module, name):
    """Entries such as `"old": "new"` of a dictionary whose own name tells of change."""
    for statement in tree.body:
        targets = getattr(statement, "targets", [getattr(statement, "target", None)])
        label = getattr(targets[0], "id", "")
        if not isinstance(getattr(statement, "value", None), ast.Dict) or not re.search(CHANGE, label, re.I):
            continue
        for key, value in zip(statement.value.keys, statement.value.values):
            texts = [each.value for each in ast.walk(value) if isinstance(getattr(each, "value", None), str)]
            if texts and re.split("[.:]", str(getattr(key, "value", "")))[-1] == name:
                said = " ".join(f"`{text}`" if " " not in text else text for text in texts)
                yield note(f"`{name}`: {said}"[:MOST_CHARACTERS], f"{module}.{label}")


def in_docstrings(tree, module, subject):
    for definition in tree.body:
        if not isinstance(definition, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            continue
        where = f"{module}.{definition.name}"
        for text in passages(ast.get_docstring(definition) or "", subject.name):
            found = is_public(where) and resolve(where.split("."))
            yield note(text, where, describe(found, subject) if found else None)

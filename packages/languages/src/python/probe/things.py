"""Describes what was found, in the shape of core's `Thing`."""

import inspect
import re
import sys

from .files import is_standard
from .loading import ABSENT, attempt, brought, descend, fetch, is_class, is_module, notices

PASSED = {
    inspect.Parameter.POSITIONAL_ONLY: "position",
    inspect.Parameter.POSITIONAL_OR_KEYWORD: "either",
    inspect.Parameter.KEYWORD_ONLY: "keyword",
    inspect.Parameter.VAR_POSITIONAL: "more-positions",
    inspect.Parameter.VAR_KEYWORD: "more-keywords",
}
ADDRESS = re.compile(r" at 0x\w+")
# Under a parameter's entry it would be further in, and about that parameter alone.
DEPRECATED = re.compile(r"^(?:\.\. deprecated::|\[?\*?Deprecated\b).*(?:\n+ +.*)*", re.M)


def describe(found, subject, is_member=False):
    path, value = found
    parent = subject.holder.value if is_member else parent_of(path)
    signature = signature_of(value, parent, path[-1])
    is_built_in = path[0] == "builtins"
    return {
        "path": path[1:] if is_built_in and len(path) > 1 else path,
        "module": None if is_built_in else module_of(path),
        "form": form_of(value),
        "place": "holder" if is_member else place_of(path, subject),
        "parameters": signature and parameters_of(signature, value),
        "signature": ADDRESS.sub("", str(signature or ""))[:600],
        "summary": " ".join(documentation(value).split("\n\n")[0].split())[:300],
        "lacks": [name for name in subject.members if descend(found, [name]) is None],
        "notice": notice_of(found, parent) or None,
    }


def documentation(value):
    """A plain value has only its type's."""
    text = attempt(lambda: inspect.getdoc(value), "")[0]
    is_documented = form_of(value) != "value" or issubclass(type(value), property)
    return text if is_documented and isinstance(text, str) else ""


def form_of(value):
    if is_module(value):
        return "module"
    if is_class(value):
        return "class"
    return "function" if callable(value) else "value"


def module_of(path):
    names = (".".join(path[:end]) for end in range(len(path), 0, -1))
    return next((name for name in names if name in sys.modules and name not in brought), path[0])


def parent_of(path):
    parent = sys.modules.get(path[0]) if len(path) > 1 else None
    for name in path[1:-1]:
        parent = fetch(parent, name)[0]
    return parent


def place_of(path, subject):
    if subject.holder and path[:-1] == subject.holder.path:
        return "holder"
    if path[0] == subject.library:
        return "library"
    return "standard" if is_standard(path[0]) else "dependency"


def signature_of(value, parent, name):
    signature = attempt(lambda: inspect.signature(value), "")[0] if callable(value) else ABSENT
    if signature is ABSENT:
        return None
    is_unbound = inspect.isfunction(value) or inspect.ismethoddescriptor(value)
    if not (is_unbound and is_class(parent)) or isinstance(inspect.getattr_static(parent, name, None), staticmethod):
        return signature
    parameters = list(signature.parameters.values())
    has_receiver = parameters and parameters[0].kind != inspect.Parameter.VAR_POSITIONAL
    return signature.replace(parameters=parameters[1:]) if has_receiver else signature


def parameters_of(signature, value):
    """A constructor that passes its keywords on takes those of its bases too."""
    listed = {each.name: entry(each, PASSED[each.kind]) for each in signature.parameters.values()}
    passes_on = any(each["passed"] == "more-keywords" for each in listed.values())
    for base in value.__mro__[1:] if passes_on and is_class(value) else []:
        inherited = signature_of(vars(base).get("__init__"), base, "__init__")
        for each in inherited.parameters.values() if inherited else []:
            if each.default is not each.empty:
                listed.setdefault(each.name, entry(each, "keyword"))
    return list(listed.values())


def entry(parameter, passed):
    default = None if parameter.default is parameter.empty else str(attempt(lambda: repr(parameter.default), "")[0])
    return {"name": parameter.name, "passed": passed, "default": default and ADDRESS.sub("", default)[:80]}


def notice_of(found, parent):
    path, value = found
    warned = fetch(parent, path[-1])[1] if parent and not is_module(value) else notices.get(".".join(path))
    marked = fetch(value, "__dict__")[0]
    declared = marked.get("__deprecated__") if hasattr(marked, "get") else None
    documented = DEPRECATED.search(documentation(value))
    return warned or (declared if isinstance(declared, str) else documented and " ".join(documented[0].split()))

"""Looks for the same name in other public places: the library's, those of what it loads, and Python's own."""

import builtins
import sys

from .files import is_public, is_standard, loaded_tops, matching, places_of, sources_of, standard_sources
from .loading import ABSENT, Found, descend, fetch, is_module, load, loaded_under, resolve
from .things import describe, form_of

# Text that may define or export a name. Only importing the module can tell.
BINDS = r"""^(?:(?:async )?def|class) {}\b|^{}\s*[:=]|^from .*\b{}\b|^\s+{},?$|["']{}["']\s*[,\]):]|\0{}\0"""
DEFINES = r"^(?:(?:async )?def|class) {}\b|^{} =|\0{}\0"
MOST_IMPORTS = 12
MOST_HOMES = 8
# A module with this many of the holder's names, each for another thing, is a variant of it.
VARIANT = 3


def homes_of(subject):
    if subject.kind == "attribute":
        found = functions_named(subject)
    elif subject.kind == "module":
        found = [*modules_named(subject), *modules_with_members(subject)]
    else:
        elsewhere = (each for each in members_named(subject.name, subject) if each.path[:-1] != subject.path)
        found = [*modules_named(subject), *elsewhere]
    nearest = {}
    for each in sorted(found, key=lambda each: distance(each.path, subject)):
        # Two modules that offer the very same things are one home.
        taken = [descend(each, [name]) for name in subject.members] if subject.kind == "module" else []
        nearest.setdefault(tuple(id(one and one.value) for one in taken) or id(each.value), each)
    return [home(each, subject) for each in list(nearest.values())[:MOST_HOMES]]


def functions_named(subject):
    """A method may have become a function of its library."""
    found = None if is_standard(subject.library) else resolve([subject.library, subject.name])
    return [found] if found and form_of(found.value) == "function" else []


def home(found, subject):
    uses = (vars(module).get(subject.name) for _, module in loaded_under(subject.library))
    is_borrowed = found.path[0] != subject.library and any(use is found.value for use in uses)
    return {**describe(found, subject), "isBorrowed": is_borrowed, "isVariant": is_variant(found, subject)}


def distance(path, subject):
    shared = next((at for at, (a, b) in enumerate(zip(path, subject.path)) if a != b), min(len(path), len(subject.path)))
    return (path[0] != subject.library, is_standard(path[0]), -shared, len(path))


def modules_named(subject):
    name = subject.name
    if not subject.path:
        # A top-level module that is absent usually needs installing. Only Python's own have been respelled.
        return filter(None, [resolve([name.lower()])] if is_standard(name.lower()) else [])
    names = [module for module, _ in sources_of(subject.library) if module.endswith("." + name) and is_public(module)]
    used = (vars(module).get(name) for _, module in loaded_under(subject.library))
    names += [value.__name__ for value in used if is_module(value) and is_public(value.__name__)]
    names += [name] if places_of(name) and name != subject.library else []
    loaded = ((each, load(each)) for each in list(dict.fromkeys(names))[:MOST_IMPORTS])
    return [Found(each.split("."), module) for each, module in loaded if module is not ABSENT]


def modules_with_members(subject):
    if not subject.members or not subject.path:
        return []
    holders = (resolve(each.path[:-1]) for each in members_named(subject.members[0], subject))
    return [each for each in holders if each and all(descend(each, [name]) for name in subject.members)]


def members_named(name, subject):
    sources = sources_of(subject.library)
    hinted = [module for module, _ in matching(sources, name, BINDS)] + [".".join(subject.path)]
    packages = [".".join(module.split(".")[:end]) for module in hinted for end in range(1, module.count(".") + 2)]
    wanted = sorted(filter(is_public, dict.fromkeys(packages)), key=lambda each: distance(each.split("."), subject))
    for module in [each for each in wanted if each not in sys.modules][:MOST_IMPORTS]:
        load(module)
    # Before the standard library is searched, all that is loaded is what the library needs.
    tops = [subject.library, *(top for top in loaded_tops() if not is_standard(top))]
    modules = dict(each for top in tops for each in loaded_under(top))
    modules.update(standard_modules_with(name))
    modules["builtins"] = builtins
    candidates = [(path, module) for path, module in modules.items() if name in vars(module) or path in wanted]
    found = [Found([*path.split("."), name], exported(module, name)) for path, module in candidates if is_public(path)]
    return [each for each in found if each.value is not ABSENT]


def standard_modules_with(name):
    names = [module for module, _ in matching(standard_sources(), name, DEFINES) if is_public(module)]
    packages = [module.split(".")[0] for module in names]
    at_hand = [top for top in [*sys.builtin_module_names, *filter(is_standard, loaded_tops())] if is_public(top)]
    loaded = ((each, load(each)) for each in [*names[:MOST_IMPORTS], *packages[:MOST_IMPORTS], *at_hand])
    return [(each, module) for each, module in loaded if module is not ABSENT]


def exported(module, name):
    """The value, if the module offers it and has not merely imported it for its own use."""
    value, complaint = fetch(module, name)
    if value is ABSENT or complaint or is_module(value):
        return ABSENT
    listed = vars(module).get("__all__")
    origin = fetch(value, "__module__")[0]
    if isinstance(listed, (list, tuple)):
        is_unlisted_class = form_of(value) == "class" and origin == module.__name__ and not is_standard(origin.split(".")[0])
        return value if name in listed or is_unlisted_class else ABSENT
    if form_of(value) == "value" or not isinstance(origin, str):
        return value
    is_kin = origin.split(".")[0].lstrip("_") == module.__name__.split(".")[0]
    is_its_inside = not is_public(origin) and origin.rpartition(".")[0] == module.__name__.rpartition(".")[0]
    is_gathered = is_kin and ("__path__" in vars(module) or is_its_inside)
    return value if origin == module.__name__ or is_gathered else ABSENT


def is_variant(found, subject):
    module = found.value if subject.kind == "module" else sys.modules.get(".".join(found.path[:-1]))
    original = subject.holder.value if subject.holder else sys.modules.get(subject.library)
    if not is_module(module) or not is_module(original) or found.path[0] != subject.library:
        return False
    theirs, ours = vars(module), vars(original)
    shared = [name for name in list(theirs) if name in ours and not name.startswith("_") and name != "test"]
    functions = [name for name in shared if callable(ours[name]) and fetch(ours[name], "__name__")[0] is not ABSENT]
    return sum(callable(theirs[name]) and theirs[name] is not ours[name] for name in functions) >= VARIANT

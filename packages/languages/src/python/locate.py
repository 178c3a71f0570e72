"""Usage: locate NAME_PART... | file PATH | describe NAME_PART...   Only `describe` imports, and only a standard module."""
import builtins
import os
import sys

HERE = os.path.realpath(".")
STANDARD = os.path.dirname(os.__file__)
ACTS_ON_IMPORT = ("antigravity", "this")


def is_within(path, folder):
    return (os.path.realpath(path) + os.sep).startswith(os.path.realpath(folder) + os.sep)


def holds_libraries(folder):
    """Not the project, nor another that an editable install leads to."""
    if not os.path.isdir(folder):
        return False
    if folder.endswith("-packages") or is_within(folder, STANDARD):
        return True
    is_apart = not is_within(HERE, folder) and not is_within(folder, HERE)
    return is_apart and any(name.endswith(".dist-info") for name in os.listdir(folder))


def show(path, root):
    if os.path.exists(path) and (is_within(path, root) or "-packages" + os.sep in os.path.realpath(path)):
        print(path)


def source_of(stem):
    return next(filter(os.path.isfile, [stem + ".py", os.path.join(stem, "__init__.py")]), None)


def locate(parts):
    for root in sys.path:
        stems = [os.path.join(root, *parts[:count]) for count in range(len(parts), 0, -1)]
        module = next(filter(None, map(source_of, stems)), None)
        if module:
            for path in [module, *filter(os.path.isdir, stems)]:
                show(path, root)
            return


def describe(parts):
    import inspect

    if parts[0] in ACTS_ON_IMPORT:
        return
    found = builtins if hasattr(builtins, parts[0]) else __import__(parts.pop(0))
    for part in parts:
        found = getattr(found, part)
    # A value, such as os.environ, could be private.
    if inspect.ismodule(found) or inspect.isclass(found):
        print(inspect.getdoc(found), "\n\nIt has:", ", ".join(name for name in dir(found) if name[0] != "_"))
    elif callable(found):
        print(found.__name__ + (getattr(found, "__text_signature__", None) or ""), inspect.getdoc(found), sep="\n")


action, *arguments = sys.argv[1:]
sys.path[:] = filter(holds_libraries, sys.path)
if action == "describe":
    sys.path[:] = [folder for folder in sys.path if is_within(folder, STANDARD) and not folder.endswith("-packages")]
    describe(arguments)
elif action == "file":
    for root in sys.path:
        show(os.path.join(root, arguments[0]), root)
else:
    locate(arguments)

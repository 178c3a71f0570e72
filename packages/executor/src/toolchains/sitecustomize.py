"""Points editable installs at the private copy, where no mount can put the copy in the project's place."""

import os
import sys


def redirect():
    origin, mirror = os.environ.get("REFLEXION_ORIGIN"), os.environ.get("REFLEXION_MIRROR")
    if not origin or not mirror:
        return

    def moved(path):
        real = os.path.realpath(path)
        return mirror + real if os.path.isabs(path) and (real + os.sep).startswith(origin + os.sep) else path

    sys.path[:] = [moved(path) for path in sys.path]
    if os.path.isdir(moved(sys.prefix)) and moved(sys.prefix) != sys.prefix:  # a script's first line names the real environment
        sys.executable = os.path.join(moved(os.path.dirname(sys.executable)), os.path.basename(sys.executable))
        sys.prefix, sys.exec_prefix = moved(sys.prefix), moved(sys.exec_prefix)
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):  # setuptools
            for package, path in getattr(module, "MAPPING", {}).items():
                module.MAPPING[package] = moved(path)
            for paths in getattr(module, "NAMESPACES", {}).values():
                paths[:] = [moved(path) for path in paths]
    for finder in sys.meta_path:  # hatch and pdm
        for package, path in getattr(finder, "_redirections", {}).items():
            finder._redirections[package] = moved(path)


def run_the_one_that_this_hides():
    here = os.path.dirname(__file__)
    sys.path[:] = [path for path in sys.path if path != here]
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = this


redirect()
run_the_one_that_this_hides()

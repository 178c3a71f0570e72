import { anyOf, type Needs } from "@reflexion/core";

export const needs: Needs = {
  programs: ["python", "python3", "pytest", "uv", "poetry"],
  marks: ["pyvenv.cfg"],
  stores: [
    { variable: "PYTHONUSERBASE", usual: ".local", programs: ["lib"] },
    { variable: "UV_PYTHON_INSTALL_DIR", usual: ".local/share/uv/python", programs: ["."] },
    { variable: "POETRY_VIRTUALENVS_PATH", usual: ".cache/pypoetry/virtualenvs", programs: ["."] },
    { variable: "WORKON_HOME", usual: ".local/share/virtualenvs", programs: ["."] },
  ],
  variables: anyOf(
    // Bytecode in a cache folder would outlast the candidate that it came from.
    /^PYTHON(?!PYCACHEPREFIX$|STARTUP$)(?:[A-Z0-9]+|_COLORS|_GIL)$/,
    /^(?:VIRTUAL_ENV|CONDA_PREFIX|CONDA_DEFAULT_ENV|UV_PROJECT_ENVIRONMENT)$/,
    /^(?:PYTEST_(?:ADDOPTS|PLUGINS|DISABLE_PLUGIN_AUTOLOAD)|PY_COLORS)$/,
    /^(?:DJANGO_SETTINGS_MODULE|FLASK_APP|FLASK_DEBUG|MPLBACKEND)$/,
  ),
  libraryPaths: ["PYTHONPATH", "PYTHONHOME"],
  // Otherwise `uv run` would install the copy into the project's real environment.
  noInstalling: { UV_NO_SYNC: "1" },
  offline: { UV_OFFLINE: "1", PIP_NO_INDEX: "1" },
};

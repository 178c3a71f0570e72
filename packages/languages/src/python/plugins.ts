import { type Failure, inTurn, type PrintedError } from "@reflexion/core";

/** Each plugin, by the options, settings and fixtures that it gives pytest. */
const PLUGINS: Record<string, RegExp> = {
  "pytest-cov": /^(?:--cov|--no-cov)/,
  "pytest-xdist": /^(?:-n(?:\d+|auto|logical)?|--numprocesses|--dist|--maxprocesses|worker_id)$/,
  "pytest-timeout": /^(?:--)?timeout(?:[-_]method)?$/,
  "pytest-asyncio": /^(?:--)?asyncio[-_]/,
  "pytest-django": /^(?:--(?:ds|reuse-db|create-db|no-?migrations)|DJANGO_SETTINGS_MODULE|admin_client|django_\w+)$/,
  "pytest-mock": /^(?:(?:class|module|session)_)?mocker$/,
  "pytest-benchmark": /^(?:--benchmark-|benchmark$)/,
  "pytest-rerunfailures": /^--(?:reruns|only-rerun)/,
  "pytest-html": /^--(?:self-contained-)?html$/,
  "pytest-json-report": /^--json-report/,
  "pytest-randomly": /^--randomly-/,
  "pytest-random-order": /^--random-order/,
  "pytest-repeat": /^--count$/,
  "pytest-forked": /^--forked$/,
  "pytest-instafail": /^--instafail$/,
  "pytest-socket": /^--(?:disable-socket|allow-hosts|allow-unix-socket)$/,
  "pytest-doctestplus": /^--doctest-(?:plus|rst)$/,
  "pytest-env": /^env$/,
  "pytest-flake8": /^--flake8$/,
  "pytest-mypy": /^--mypy$/,
  "pytest-black": /^--black$/,
  "pytest-isort": /^--isort$/,
  "pytest-pylint": /^--pylint$/,
  "pytest-ruff": /^--ruff/,
  "pytest-mpl": /^--mpl/,
  "pytest-httpx": /^httpx_mock$/,
  "pytest-httpserver": /^httpserver$/,
  "pytest-aiohttp": /^aiohttp_(?:client|server)$/,
  "pytest-freezer": /^freezer$/,
  "pytest-qt": /^qtbot$/,
  "requests-mock": /^requests_mock$/,
  hypothesis: /^--hypothesis-/,
  nbval: /^--nbval/,
  syrupy: /^--snapshot-update$/,
};

const USAGE = inTurn(
  /^(?:(?:\S*[\\/])?(?:py\.?test|__main__\.py|python[\w.]* -m pytest)(?:\.exe)?: error|ERROR): /,
  /((?:unrecognized arguments|Missing required plugins|Unknown config option): .+)$/,
);

/** pytest stopped before it collected a test. */
export function readUsageErrors(lines: readonly string[]): PrintedError[] {
  return lines.flatMap((line) => {
    const [, message] = USAGE.exec(line) ?? [];
    return message ? [{ type: "UsageError", message, frames: [], test: null, output: line }] : [];
  });
}

/** The plugin whose absence this error is. */
export function missingPlugin({ message }: Pick<Failure, "message">): string | undefined {
  if (/^async def functions are not natively supported/.test(message)) return "pytest-asyncio";
  const [, required, module] =
    /^Missing required plugins: ([\w-]+)|^Error importing plugin "(pytest_\w+)[\w.]*": No module named '\2'/.exec(
      message,
    ) ?? [];
  if (required ?? module) return required ?? module?.replaceAll("_", "-");
  const [, ...said] =
    /^unrecognized arguments: (.+)|^Unknown config option: (\S+)|^fixture '(\w+)' not found/.exec(message) ?? [];
  const [options, setting, fixture] = said;
  const words = options?.split(" ").flatMap((word) => /^-[\w-]+/.exec(word) ?? []) ?? [setting ?? fixture ?? ""];
  // These are settings of a plugin, and also common names for a project's own fixtures.
  if (fixture && /^(?:env|timeout)$/.test(fixture)) return undefined;
  return Object.entries(PLUGINS).find(([, gives]) => words.some((word) => gives.test(word)))?.[0];
}

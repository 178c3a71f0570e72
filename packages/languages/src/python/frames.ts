import { anyOf, type Frame } from "@reflexion/core";

/** The script that an installer writes for a package's command. A project's own `bin` folder is in no such place. */
const LAUNCHER = anyOf(
  /(?:^\/usr|^\/usr\/local|\.local|homebrew|conda\d?|[\\/.]v?env[\w.-]*|^\.?v?env|(?:envs|\.tox|[Vv]ersions)\/[^/]+)\/bin\/[^/]+$/,
  /[\\/]Scripts[\\/][^\\/]+(?:\.exe[\\/]__main__|-script)\.py$/,
);

const LIBRARY = anyOf(
  /^<(?!stdin>|ipython)/,
  /(?:^|[\\/])(?:(?:site|dist)-packages|\.reflexion|node_modules|\.eggs|pip-(?:install|build)-[\w-]+)[\\/]/,
  /\.egg[\\/]|[\\/]uv[\\/](?:cache[\\/])?(?:archive|builds|sdists)-v\d/,
  LAUNCHER,
  /[\\/]lib(?:64)?[\\/](?:python|pypy)\d/,
  /[\\/](?:[Pp]ython|[Aa]naconda|[Mm]iniconda|envs[\\/])[^\\/]*[\\/](?:[\d.]+[\\/]x\d+[\\/])?[Ll]ib[\\/]/,
  // Compiled extensions name their sources by a relative path.
  /\.p(?:yx|xi|xd)$/,
);

export const CHAINED = /^(?:During handling of the above exception|The above exception was the (direct) cause)/;

export function frameAt(file: string, line: string, name: string | undefined): Frame {
  return { file, line: Number(line), function: name, own: !LIBRARY.test(file) };
}

/** An environment may have any name. Its `bin` folder is beside the `lib` of the packages in the same trace. */
export function withoutLaunchers(frames: readonly Frame[]): Frame[] {
  const environments = new Set(frames.flatMap(({ file }) => /^(.*)\/lib(?:64)?\/python\d/.exec(file)?.[1] ?? []));
  const isLauncher = ({ file }: Frame) => environments.has(file.replace(/\/bin\/[^/]+$/, ""));
  return frames.map((frame) => (isLauncher(frame) ? { ...frame, own: false } : frame));
}

export function isPlumbing(frame: Frame): boolean {
  return !frame.own && (/^__getattr(?:ibute)?__$/.test(frame.function ?? "") || /importlib|_pytest/.test(frame.file));
}

/** `File "app.py", line 3, in main`, or a notebook's `Cell In[2], line 3` and `File ~/app.py:3, in main()`. */
export function readFileLine(line: string): Frame | undefined {
  const [, file, number, name] =
    /^\s*File "([^"]+)", line (\d+)(?:, in (\S+))?/.exec(line) ??
    /^(?:Cell|File) (In ?\[\d+\]|\S+?)(?:, line |:)(\d+)(?:, in (?:\w+\.)*(\w+).*)?$/.exec(line) ??
    [];
  return file && number ? frameAt(file, number, name) : undefined;
}

/** `pkg.errors.BadThing: message`, or a bare `AssertionError`. The type loses its module. */
export function readExceptionLine(line: string): { type: string; message: string } | undefined {
  const [, name, message = ""] = /^([A-Za-z_][\w.<>]*)(?::(?: (.*))?)?$/.exec(line.trimEnd()) ?? [];
  const type = name?.split(".").at(-1);
  return type ? { type, message } : undefined;
}

/** With no traceback above it, only its name shows that a line is an exception. `python -m` prints not even that. */
export function readLoneError(line: string): { type: string; message: string } | undefined {
  const [, module] = /^\S*python[\d.]*: No module named ([\w.]+)$/.exec(line) ?? [];
  if (module) return { type: "ModuleNotFoundError", message: `No module named '${module}'` };
  const exception = readExceptionLine(
    line.replace(/^\s*(?:E\s+|(?:ERROR|[Ee]rror): (?=[\w.]+(?:Error|Exception): ))?/, ""),
  );
  const isPython = /^(?!ReferenceError|RangeError)_?[A-Z]\w*(?:Error|Exception)$/.test(exception?.type ?? "");
  return isPython ? exception : undefined;
}

/** An error met inside a handler is a fault of its own. Only one that the handler raises wraps the first. */
export function wraps(link: string, frames: readonly Frame[]): boolean {
  return CHAINED.exec(link)?.[1] !== undefined || /^raise\b/.test(frames.at(-1)?.source ?? "");
}

import type { Environment, LessonDraft } from "@reflexion/core";

type Hide = <Value>(value: Value) => Value;

/** A lesson with something hidden. A rewrite that held any of it is dropped: it would write the placeholder into code. */
export function scrubbed<Draft extends Pick<LessonDraft, "rewrite">>(lesson: Draft, hide: Hide): Draft {
  const hidden = hide(lesson);
  const isIntact = !lesson.rewrite || JSON.stringify(hidden.rewrite) === JSON.stringify(lesson.rewrite);
  return isIntact ? hidden : { ...hidden, rewrite: null };
}

/** Not in the middle of a path or a name, though it may follow `file://`. */
const PATH_START = String.raw`(?:(?<=file://)|(?<![\w.~/\\-]))`;
const NAME_END = String.raw`(?![\w.-]*\w)`;

/** Anyone's, since an imported lesson or a pasted log may come from another machine. */
const HOME_FOLDERS = [
  String.raw`(?:/var|/usr|/mnt/[a-z])?/(?:home|Users)/[^\s/'"\x60:,;()]+`,
  String.raw`/?[A-Za-z]:(?:\\+|/)Users(?:\\+|/)(?:[^\\/\n'"]{1,64}(?=[\\/])|[^\s\\/'"]+)`,
  `/root${NAME_END}`,
];

/** Writes `~` for each home folder, in every string of a JSON value. */
export function homeHider({ HOME }: Environment): Hide {
  const own = HOME?.replace(/\/+$/, "").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const pattern = new RegExp(`${PATH_START}(?:${[...(own ? [own + NAME_END] : []), ...HOME_FOLDERS].join("|")})`, "g");
  const hide = (_: string, part: unknown) => (typeof part === "string" ? part.replace(pattern, "~") : part);
  return (value) => JSON.parse(JSON.stringify(value, hide));
}

import { Problem } from "@reflexion/core";

const MIB = 2 ** 20;

/** The most that is copied for a project. Dependencies and large ignored folders do not count. */
export const LARGEST_PROJECT = { files: 200_000, bytes: 2048 * MIB };

/** The most that `check` looks at in a folder that has no git. */
export const MOST_SURVEYED = { files: 30_000, bytes: Number.POSITIVE_INFINITY };

/** An ignored folder is copied while it stays within both of these, and shared past either. */
export const SMALL_FOLDER = { files: 1000, bytes: 20 * MIB };

/** A larger file is shared, not copied. */
export const LARGEST_COPIED_FILE = 64 * MIB;

/** A larger file is never read or edited. */
export const LARGEST_TEXT_FILE = 8 * MIB;

export function projectTooLarge(root: string): Problem {
  const limit = `${LARGEST_PROJECT.files.toLocaleString("en")} files or ${LARGEST_PROJECT.bytes / MIB / 1024} GiB`;
  const hint = "List its data and build folders in .gitignore: large ignored folders are shared, and do not count.";
  return new Problem("usage", "project-too-large", `${root} is too large to copy: it has more than ${limit}.`, hint);
}

import type { LibrarySources } from "@reflexion/core";

/** Where cargo unpacks crates, and where rustup puts the standard library if its rust-src component is installed. */
const ROOTS = `crates="\${CARGO_HOME:-$HOME/.cargo}/registry/src"
standard="$(rustc --print sysroot)/lib/rustlib/src/rust/library"`;

/** The version is the one in the lock file. */
const LOCATE = String.raw`${ROOTS}
lock="$(dirname "$(cargo locate-project --workspace --message-format plain)")/Cargo.lock"
name=$(echo "$1" | sed 's/[-_]/[-_]/g')
for crate in $(grep -A1 "^name = \"$name\"" "$lock" | sed -n 's/.*"\(.*\)"/\1/p' | paste -d- - -); do
  for folder in "$crates"/*/"$crate"/src; do printf '%s\n' "$folder/lib.rs" "$folder"; done
done
case "$1" in std | core | alloc)
  for crate in std core alloc; do printf '%s\n' "$standard/$crate/src/$2.rs" "$standard/$crate/src/$2"; done
  printf '%s\n' "$standard/std/src" "$standard/core/src" "$standard/alloc/src"
esac`;

export const librarySources: LibrarySources = {
  locate: ([crate = "", module = "lib"]) => ["sh", "-c", LOCATE, "sh", crate, module],
  locateFile: (path) => ["sh", "-c", `${ROOTS}\nls -d "$crates"/*/"$1" "$standard/$1"`, "sh", path],
  installedUnder: /^.*\/(?:registry\/src\/[^/]+|library)\//,
  mayDefine: (word) => `(fn|struct|enum|trait|type|const|static|impl(<.*>)?|for) ${word}\\b`,
};

packages:
  - apps/*
  - packages/*

# npm cannot work in a folder of pnpm's links, and `npm install` and `npm link` have to.
nodeLinker: hoisted

# .pnpmfile.cjs empties this where Node can run better-sqlite3 13.
onlyBuiltDependencies:
  - better-sqlite3@12.11.1

# These come with their binaries, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - "@ast-grep/lang-go"
  - "@ast-grep/lang-python"
  - "@ast-grep/lang-rust"
  - esbuild
  - msgpackr-extract

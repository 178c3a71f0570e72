packages:
  - apps/*
  - packages/*

# npm cannot work in a folder of pnpm's links, and `npm install` and `npm link` have to.
nodeLinker: hoisted

onlyBuiltDependencies:
  - better-sqlite3

# These come with their binaries, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - "@ast-grep/lang-go"
  - "@ast-grep/lang-python"
  - "@ast-grep/lang-rust"
  - esbuild
  - msgpackr-extract

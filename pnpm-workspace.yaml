packages:
  - apps/*
  - packages/*

onlyBuiltDependencies:
  - better-sqlite3

# These come with their binaries, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - "@ast-grep/lang-go"
  - "@ast-grep/lang-python"
  - "@ast-grep/lang-rust"
  - esbuild
  - msgpackr-extract

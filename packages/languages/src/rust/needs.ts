import type { Needs } from "@reflexion/core";

export const needs: Needs = {
  programs: ["cargo", "rustc"],
  marks: ["lib/rustlib"],
  stores: [
    { variable: "RUSTUP_HOME", usual: ".rustup", programs: ["toolchains", "settings.toml"] },
    { variable: "CARGO_HOME", usual: ".cargo", caches: ["registry", "git"], settings: ["config.toml", "config"] },
  ],
  variables:
    /^RUST(?:UP_TOOLCHAIN|FLAGS|DOCFLAGS|_BACKTRACE|_LOG|_MIN_STACK|_TEST_THREADS)$|^CARGO_(?:TERM_COLOR|INCREMENTAL)$/,
  libraryPaths: [],
  noInstalling: { RUSTUP_AUTO_INSTALL: "0" },
  offline: { CARGO_NET_OFFLINE: "true" },
};

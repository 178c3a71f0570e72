import type { Needs } from "@reflexion/core";

export const needs: Needs = {
  programs: ["go"],
  marks: ["pkg/tool"],
  stores: [
    { variable: "GOPATH", usual: "go", caches: ["pkg/mod", "pkg/sumdb"] },
    { variable: "GOMODCACHE", usual: "go/pkg/mod", caches: ["."] },
    { usual: ".config/go", settings: ["env"] },
    { usual: "Library/Application Support/go", settings: ["env"] },
  ],
  variables:
    /^GO(?:ROOT|FLAGS|TOOLCHAIN|111MODULE|OS|ARCH|DEBUG|EXPERIMENT|MAXPROCS|TRACEBACK|WORK)$|^CGO_(?:ENABLED|CFLAGS|LDFLAGS)$/,
  libraryPaths: ["GOROOT"],
  noInstalling: {},
  offline: { GOPROXY: "off" },
  // Without it, Go compiles its standard library anew for each execution.
  buildCache: {
    program: "go",
    name: "go-build",
    variables: (folder, user, caches) => ({
      GOCACHE: folder,
      // The cache goes by the modules' path, which would otherwise move with the home folder under `process`.
      GOMODCACHE: user.GOMODCACHE || caches.find((path) => path.endsWith("/pkg/mod")),
      // Go would answer a confirming run from its cache of test results.
      GOFLAGS: `${user.GOFLAGS ?? ""} -count=1`.trim(),
    }),
  },
};

import { dirname, join } from "node:path";
import type { Grants, Sandbox, Tree } from "@reflexion/core";
import { type Layout, layoutsFor, type SandboxSetup } from "./layout.ts";
import { copyDataAndLinkTheRest } from "./own-data.ts";
import { runInMirror } from "./process.ts";

export const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

/** Where people and other programs keep their files. */
const PRIVATE = ["/Users", "/Volumes", "/private/tmp", "/private/var/folders", "/private/var/root"];

/** Enough for users' names, logging and the time zone. The keychain, the clipboard and Launch Services are not here. */
const SERVICES = [
  "com.apple.system.opendirectoryd.libinfo",
  "com.apple.system.opendirectoryd.membership",
  "com.apple.system.notification_center",
  "com.apple.system.logger",
  "com.apple.logd",
  "com.apple.bsd.dirhelper",
];
const NETWORK_SERVICES = ["com.apple.SystemConfiguration.configd", "com.apple.dnssd.service", "com.apple.trustd.agent"];

/** macOS's own sandbox around the `process` layout. UNTESTED: it has never been run on a Mac. */
export function seatbeltSandbox(setup: SandboxSetup): Sandbox {
  const layOut = layoutsFor(setup);
  return {
    isolation: "seatbelt",
    grants: setup.grants,
    async run(request) {
      const layout = layOut(request);
      await copyDataAndLinkTheRest(request.tree, layout);
      return runInMirror(request, layout, [SANDBOX_EXEC, "-p", seatbeltProfile(request.tree, layout, setup.grants)]);
    },
  };
}

/** Of two rules that match, the later one wins. */
export function seatbeltProfile(tree: Tree, layout: Layout, { network, gpu }: Grants): string {
  const writable = [dirname(tree.mirror), ...layout.lasting];
  const shared = tree.shared.map((path) => join(tree.origin, path));
  const services = [...SERVICES, ...(network ? NETWORK_SERVICES : [])];
  return [
    "(version 1)",
    "(deny default)",
    "(allow process-exec process-fork sysctl-read ipc-posix-sem ipc-posix-shm pseudo-tty)",
    "(allow signal process-info* (target same-sandbox))",
    `(allow mach-lookup ${each("global-name", services)})`,
    "(allow file-read*)",
    `(deny file-read-data ${each("subpath", [...PRIVATE, layout.home, tree.origin])})`,
    `(allow file-read-data ${each("subpath", [...writable, ...shared, ...layout.readable, ...layout.caches])})`,
    `(allow file-write* file-ioctl ${each("subpath", [...writable, "/dev/fd"])} (literal "/dev/null"))`,
    ...TERMINALS,
    `(allow network* ${each("subpath", writable)})`,
    ...(network ? ["(allow network* system-socket)"] : LOOPBACK_ONLY),
    ...(gpu ? ["(allow iokit-open)", '(allow mach-lookup (global-name "com.apple.MTLCompilerService"))'] : []),
  ].join("\n");
}

/** A new pseudo-terminal can be written to. The user's own cannot: only one that was opened in here has the extension. */
const TERMINALS = [
  '(allow file-write* file-ioctl (literal "/dev/ptmx"))',
  '(allow file-write* file-ioctl (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))',
  '(allow file-ioctl (regex #"^/dev/ttys[0-9]+$"))',
];

/** `localhost:*` misses a dual-stack socket, whose own address is `::ffff:127.0.0.1`. Where it may connect stays narrow. */
const LOOPBACK_ONLY = [
  '(allow network-bind network-inbound (local ip "*:*"))',
  '(allow network-outbound (remote ip "localhost:*"))',
];

function each(filter: string, values: readonly string[]): string {
  return values.map((value) => `(${filter} "${value.replace(/["\\]/g, "\\$&")}")`).join(" ");
}

import { textOf } from "@reflexion/files";

const LISTEN = "0A";

/** The TCP ports that something on this machine listens on, read from the kernel's table. Linux only. */
export function listeningPorts(): number[] {
  const rows = ["tcp", "tcp6"].flatMap((table) => textOf(`/proc/net/${table}`).split("\n"));
  return rows.flatMap((row) => {
    const [, address = "", , state] = row.trim().split(/\s+/);
    return state === LISTEN ? [Number.parseInt(address.slice(-4), 16)] : [];
  });
}

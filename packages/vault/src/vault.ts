import { connect } from "./connect.ts";
import { failuresIn } from "./failures.ts";
import { lessonsIn } from "./lessons.ts";
import { runsIn } from "./runs.ts";

export type Vault = ReturnType<typeof openVault>;

/** Opens the vault, creating or upgrading it as needed. Whatever is handed to it must already be redacted. */
export function openVault(file: string, fingerprintVersion: number) {
  const connection = connect(file);
  return {
    runs: runsIn(connection),
    failures: failuresIn(connection, fingerprintVersion),
    lessons: lessonsIn(connection, fingerprintVersion),
    close(): void {
      connection.$client.close();
    },
  };
}

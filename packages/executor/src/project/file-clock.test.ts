import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../../../test/support/folders.ts";
import { dividingMoment } from "./file-clock.ts";

test("a moment divides the files written just before it from those written just after", () => {
  const root = folder();
  for (let round = 0; round < 100; round++) {
    const [before, after] = [join(root, `before-${round}`), join(root, `after-${round}`)];
    writeFileSync(before, "");
    const moment = dividingMoment();
    writeFileSync(after, "");
    expect([statSync(before).mtimeMs > moment, statSync(after).mtimeMs > moment]).toEqual([false, true]);
  }
});

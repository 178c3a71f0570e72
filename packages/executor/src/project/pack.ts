import { appendFileSync, closeSync, openSync, readSync } from "node:fs";

/** The most that one file may have. A larger block would make reading a single file dearer. */
export const BLOCK = 128 * 1024;

/** Where some bytes lie in a pack. */
export interface Packed {
  block: number;
  start: number;
  end: number;
}

/** Small files end to end in one file, written and read a block at a time. A small project never reaches the disk. */
export class Pack {
  readonly #file: string;
  readonly #filling = { block: 0, bytes: Buffer.alloc(BLOCK), length: 0 };
  #lastRead: { block: number; bytes: Buffer } | undefined;

  constructor(file: string) {
    this.#file = file;
  }

  /** Takes in an open file of this size, which is at most a block. */
  add(descriptor: number, size: number): Packed {
    const filling = this.#filling;
    if (filling.length + size > BLOCK) {
      appendFileSync(this.#file, filling.bytes);
      filling.block++;
      filling.length = 0;
    }
    const start = filling.length;
    filling.length += readFully(descriptor, filling.bytes.subarray(start, start + size), 0);
    return { block: filling.block, start, end: filling.length };
  }

  /** A view that holds until the pack is next used. */
  view({ block, start, end }: Packed): Buffer {
    if (block === this.#filling.block) return this.#filling.bytes.subarray(start, end);
    if (block !== this.#lastRead?.block) this.#lastRead = { block, bytes: this.#read(block) };
    return this.#lastRead.bytes.subarray(start, end);
  }

  #read(block: number): Buffer {
    const bytes = this.#lastRead?.bytes ?? Buffer.alloc(BLOCK);
    this.#lastRead = undefined;
    const descriptor = openSync(this.#file, "r");
    try {
      readFully(descriptor, bytes, block * BLOCK);
      return bytes;
    } finally {
      closeSync(descriptor);
    }
  }
}

/** Returns how much there was. */
function readFully(descriptor: number, into: Buffer, position: number): number {
  let length = 0;
  while (length < into.length) {
    const count = readSync(descriptor, into, length, into.length - length, position + length);
    if (count === 0) break;
    length += count;
  }
  return length;
}

import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/**
 * Nothing is guessed: a file is what its BOM says, or UTF-8, or is read as the web reads unlabelled text. Windows-1252
 * has a character for every byte, so a file in any other encoding shows wrongly, and still comes back whole.
 */
export function encodingOf(bytes: Uint8Array): Encoding {
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/** Without its BOM, and with its own line endings. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/** The text of a file that a person saved, with LF line endings. */
export function savedText(bytes: Uint8Array): string {
  return decode(bytes).replace(/\r\n?/g, "\n");
}

/** Text as bytes, in the original's encoding and with its BOM. It throws if the encoding lacks a character. */
export function encode(text: string, original: Uint8Array): Buffer {
  const whole = getBOMEncoding(original) ? `\ufeff${text}` : text;
  switch (encodingOf(original)) {
    case "utf-8":
      return Buffer.from(whole);
    case "utf-16le":
      return Buffer.from(whole, "utf16le");
    case "utf-16be":
      return Buffer.from(whole, "utf16le").swap16();
    case "windows-1252":
      return Buffer.from(windows1252fromString(whole));
  }
}

import { expect, test } from "vitest";
import { decode, encode, savedText } from "./text.ts";

test("Windows-1252 is not Latin-1", () => {
  expect(savedText(Buffer.from([0x93, 0x35, 0x80, 0x94, 0x0d, 0x0a]))).toBe("“5€”\n");
});

test.for([
  ["every single byte", Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
  ["UTF-8 with a BOM", Buffer.from("\ufeffé\r\n")],
  ["UTF-16", Buffer.from("\ufeffé\r\n", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\ufeffé\r\n", "utf16le").swap16()],
])("%s comes back byte for byte", ([, bytes]) => {
  expect(encode(decode(bytes), bytes)).toEqual(bytes);
});

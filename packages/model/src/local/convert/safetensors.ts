import { type FileHandle, open, readdir } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { unsupported } from "./unsupported.ts";

export const BYTES_PER_VALUE = { BF16: 2, F16: 2, F32: 4 };

export interface StoredTensor {
  name: string;
  file: string;
  dtype: keyof typeof BYTES_PER_VALUE;
  shape: number[];
  /** Of its first byte in the file. */
  position: number;
}

const Entry = z.object({
  dtype: z.enum(["BF16", "F16", "F32"]),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

/** The format's own limit. */
const LONGEST_HEADER = 100e6;

/** Every tensor in a model's folder, over all its shards, by name. */
export async function listTensors(folder: string): Promise<StoredTensor[]> {
  const shards = (await readdir(folder)).filter((name) => /^model(?:-\d+-of-\d+)?\.safetensors$/.test(name));
  if (shards.length === 0) throw unsupported("it has no model.safetensors");
  const tensors = await Promise.all(shards.map((name) => tensorsIn(join(folder, name))));
  return tensors.flat().sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A file is an 8-byte length, a JSON header of that length, and the data. */
async function tensorsIn(file: string): Promise<StoredTensor[]> {
  const handle = await open(file);
  try {
    const length = Number((await readExactly(handle, 0, 8)).readBigUInt64LE());
    if (length > LONGEST_HEADER) throw unsupported(`${file} is not a safetensors file`);
    const { __metadata__, ...header } = JSON.parse(String(await readExactly(handle, 8, length)));
    return Object.entries(header).map(([name, value]) => {
      const entry = Entry.safeParse(value).data;
      if (!entry) throw unsupported(`${name} is not stored as BF16, F16 or F32`);
      return { name, file, dtype: entry.dtype, shape: entry.shape, position: 8 + length + entry.data_offsets[0] };
    });
  } finally {
    await handle.close();
  }
}

export async function readExactly(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const bytes = Buffer.alloc(length);
  const { bytesRead } = await handle.read(bytes, 0, length, position);
  if (bytesRead < length) throw unsupported("its safetensors file is cut short");
  return bytes;
}

import { decodeText, inMegabytes } from "../../authoring.ts";
import { InputError, MAX_SAVE_BYTES } from "../../index.ts";

export function checkSize({ name, size }: Pick<File, "name" | "size">, limit: number): void {
  if (size > limit) throw new InputError(`${name} is over the limit of ${inMegabytes(limit)}.`);
}

export async function readBytes(file: File, limit: number): Promise<Uint8Array> {
  checkSize(file, limit);
  return new Uint8Array(await file.arrayBuffer());
}

export async function readSave(file: File): Promise<string> {
  return decodeText(file.name, await readBytes(file, MAX_SAVE_BYTES));
}

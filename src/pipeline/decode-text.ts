import { fileError } from "./fault-list.ts";

export function decodeText(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw fileError(
      "unreadable",
      file,
      "This file is not UTF-8 text.",
      'Save it again with the encoding "UTF-8".',
    );
  }
}

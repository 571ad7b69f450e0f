import type { FaultCode } from "../../dsl/fault.ts";
import { ContentError } from "./diagnostic.ts";
import { siteOfPath } from "./fault-list.ts";

export function decodeText(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw fault(
      "unreadable",
      file,
      "This file is not UTF-8 text.",
      'Save it again with the encoding "UTF-8".',
    );
  }
}

/** The error for a fault that concerns a whole file or folder. */
export function fault(code: FaultCode, file: string, message: string, hint?: string): ContentError {
  return new ContentError([{ code, message, hint, at: siteOfPath(file) }]);
}

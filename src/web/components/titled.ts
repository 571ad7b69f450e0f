import { capitalised, spaced } from "../../authoring.ts";

/** An id or a name as a label. */
export function titled(name: string): string {
  return capitalised(spaced(name));
}

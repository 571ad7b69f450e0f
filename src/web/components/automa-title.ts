import { spaced } from "../../authoring.ts";
import type { AutomaInfo } from "../../index.ts";

export function automaTitle({ name, level }: AutomaInfo): string {
  return level ? `${name} (${spaced(level)})` : name;
}

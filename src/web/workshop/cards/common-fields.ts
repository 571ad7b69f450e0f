import type { FieldInfo } from "../../../index.ts";

/** The keys that every card has, as fields that stay folded away until they are used. */
function commonField(id: string, type: string, details: Partial<FieldInfo> = {}): FieldInfo {
  const unbounded = { min: null, max: null, values: [], parts: null, default: null };
  return {
    id,
    name: id,
    type,
    printed: true,
    required: false,
    shown: true,
    changes: true,
    ...unbounded,
    ...details,
  };
}

export const NAME = commonField("name", "text");
export const COPIES = commonField("copies", "number", { default: 1, min: 0 });
export const STARTS_IN = commonField("starts_in", "zone");
export const SCRIPT = commonField("script", "text");
export const TEXT = commonField("text", "prose");

export { findOrigins } from "./find-change.ts";
export { ModDraft, readSections } from "./mod-draft.ts";
export { isList, isMap, isSame, textOf, valueAt, withKey } from "./written.ts";
export type { Path, Written, WrittenMap } from "./written.ts";

export * from "./authoring/edit/index.ts";
export * from "./authoring/format/index.ts";
export * from "./authoring/language/index.ts";
export * from "./authoring/paper/index.ts";
export * from "./authoring/sheets/index.ts";

// For a tool that words, names and reads things as the pipeline does.
export { capitalised, listed, spaced } from "../dsl/english/words.ts";
export { groupBy } from "./authoring/group-by.ts";
export { makeId } from "./authoring/sheets/make-id.ts";
export { commonFolder } from "./pipeline/common-folder.ts";
export { decodeText } from "./pipeline/decode-text.ts";
export { isPassedOver, YAML_FILE } from "./pipeline/file-names.ts";
export { unzip } from "./pipeline/import/unzip.ts";
export { GAME_TOO_LARGE, inMegabytes, MAX_FILE_BYTES, MAX_GAME_BYTES } from "./pipeline/limits.ts";
export { sourceFile } from "./pipeline/read/node.ts";
export { slugOf } from "./pipeline/slug.ts";

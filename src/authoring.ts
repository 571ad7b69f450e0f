export * from "./authoring/edit/index.ts";
export * from "./authoring/language/index.ts";
export * from "./authoring/paper/index.ts";
export * from "./authoring/sheets/index.ts";

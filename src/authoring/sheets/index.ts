export type { NamedBytes } from "../../pipeline/import/read-sheets.ts";
export {
  exportSheet,
  SHEET_FORMATS,
  sheetKinds,
  type ExportOptions,
  type SheetFormat,
} from "./export-sheet.ts";
export { importFiles, type Imported, type ImportOptions } from "./import-files.ts";
export { OverwriteError } from "./mod-folder.ts";
export { IMPORTED_TYPES } from "./read-imports.ts";
export { describeImport, type ImportReport } from "./report-import.ts";

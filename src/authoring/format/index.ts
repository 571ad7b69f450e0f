export { formatFiles, type FormatOptions, type FormattedFile } from "./format-files.ts";

// `scripts/build.mjs` writes the JavaScript beside this file from schemas/content.schema.json.
import type { ValidateFunction } from "ajv";

export const validate: ValidateFunction;

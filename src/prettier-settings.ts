import path from "node:path";
import { getFileInfo, resolveConfig, resolveConfigFile, type Options } from "prettier";
import { parse } from "yaml";
import { InputError } from "./index.ts";
import { MAX_FILE_BYTES } from "./pipeline/limits.ts";
import { readText } from "./pipeline/load-files.ts";

/** The options that Prettier would use for a file, or `false` where its YAML is not ours to lay out. */
export async function prettierSettings(file: string): Promise<Options | false> {
  const { ignored } = await getFileInfo(file, { ignorePath: ".prettierignore", resolveConfig: false });
  const config = await resolveConfigFile(file).catch(() => null);
  try {
    if (ignored || (config && (await runsCode(config)))) return false;
    return (await resolveConfig(file, { config: config ?? undefined, editorconfig: true })) ?? {};
  } catch (error) {
    throw new InputError(`Cannot read Prettier's settings in ${config}: ${(error as Error).message}`);
  }
}

/** Settings may be a program, or the name of one. A stranger's mod could bring such, so none is run. */
async function runsCode(config: string): Promise<boolean> {
  if (/\.[cm]?[jt]s$/.test(config)) return true;
  if (config.endsWith(".toml")) return false;
  const text = await readText(config, MAX_FILE_BYTES);
  // JSON5's comments are not YAML, and only a bare string names a program.
  if (config.endsWith(".json5")) return !/^(?:\s|\/\/.*\n)*\{/.test(text);
  const settings = parse(text) as { prettier?: unknown } | string | null;
  const isManifest = path.basename(config).startsWith("package.");
  return typeof (isManifest && typeof settings === "object" ? settings?.prettier : settings) === "string";
}

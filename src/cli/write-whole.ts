import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { InputError } from "../index.ts";

/** Writes by way of a second file, so that a crash or a full disk leaves the old one whole. */
export async function writeWhole(file: string, data: string | Uint8Array): Promise<void> {
  // A link stays a link, and a file keeps its permissions.
  const target = await realpath(file).catch(() => file);
  const old = await stat(target).catch(() => undefined);
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (old && !old.isFile()) return await writeFile(target, data);
    await writeFile(temporary, data, { flush: true, mode: old?.mode });
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Cannot write ${file}: ${code === "ENOENT" ? "its folder does not exist." : message}`,
    );
  }
}

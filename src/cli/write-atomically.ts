import { rename, rm, writeFile } from "node:fs/promises";
import { InputError } from "../index.ts";

/** A crash or a full disk leaves the old file whole. */
export async function writeAtomically(file: string, text: string): Promise<void> {
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    await writeFile(temporary, text, { flush: true });
    await rename(temporary, file);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Cannot write ${file}: ${code === "ENOENT" ? "its folder does not exist." : message}`,
    );
  }
}

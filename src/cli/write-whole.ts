import { access, constants, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { InputError } from "../index.ts";

type Data = string | Uint8Array;

export function writeWhole(file: string, data: Data): Promise<void> {
  return writeTogether([[file, data]]);
}

/** No file is replaced until all have been written beside their places, so a full disk leaves the old set whole. */
export async function writeTogether(files: readonly (readonly [file: string, data: Data])[]): Promise<void> {
  const staged: { file: string; temporary: string; target: string }[] = [];
  try {
    for (const [file, data] of files) {
      // A link stays a link, and a file keeps its permissions.
      const target = await realpath(file).catch(() => file);
      const old = await stat(target).catch(() => undefined);
      const temporary = `${target}.${process.pid}.tmp`;
      const isPlain = !old || old.isFile();
      if (isPlain) staged.push({ file, temporary, target });
      await writeFile(isPlain ? temporary : target, data, { flush: isPlain, mode: old?.mode }).catch(
        cannotWrite(file),
      );
    }
    for (const { file, temporary, target } of staged)
      await rename(temporary, target).catch(cannotWrite(file));
  } catch (error) {
    await Promise.allSettled(staged.map(({ temporary }) => rm(temporary)));
    throw error;
  }
}

/** Asked before the work is done: a command replaces what it wrote earlier, such as "a report", and nothing else. */
export async function checkReplaceable(
  file: string,
  what: string,
  isOwn: (text: string) => boolean,
): Promise<void> {
  const old = await stat(file).catch(() => undefined);
  // Such as /dev/stdout, which reading would wait on.
  if (old && !old.isFile() && !old.isDirectory()) return;
  await access(path.dirname(file), constants.W_OK).catch(cannotWrite(file));
  const text = old ? await readFile(file, "utf8").catch(cannotWrite(file)) : "";
  if (text !== "" && !isOwn(text))
    throw new InputError(`${file} already exists, and is not ${what}. Write to another file.`);
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist.",
  EISDIR: "it is a folder.",
};

function cannotWrite(file: string): (error: NodeJS.ErrnoException) => never {
  return ({ code = "", message }) => {
    throw new InputError(`Cannot write ${file}: ${REASONS[code] ?? message}`);
  };
}

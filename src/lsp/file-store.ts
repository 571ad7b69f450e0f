import { watch, type FSWatcher } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { ContentError, type Diagnostic } from "../pipeline/diagnostic.ts";
import { MAX_FILE_BYTES } from "../pipeline/limits.ts";
import { isPassedOver, YAML_FILE } from "../pipeline/file-names.ts";
import { readText } from "../pipeline/load-files.ts";
import { classifyFile, type Role } from "./classify-file.ts";

export interface StoredFile {
  readonly path: string;
  readonly text: string;
  readonly role: Role;
  /** Why it could not be read. */
  readonly faults: readonly Diagnostic[];
}

export interface Folder {
  readonly files: readonly StoredFile[];
  readonly folders: readonly string[];
}

/** YAML files as the user sees them: an editor's unsaved text where there is one, and else the disk's. */
export class FileStore {
  private readonly buffers = new Map<string, StoredFile>();
  private readonly disk = new Map<string, Promise<StoredFile>>();
  private readonly listings = new Map<string, Promise<{ files: string[]; folders: string[] }>>();
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly onChange: (() => void) | undefined;

  /** Not every editor tells of changes on disk, so given `onChange`, each folder that is looked into is watched. */
  constructor(onChange?: () => void) {
    this.onChange = onChange;
  }

  setBuffer(file: string, text: string | undefined): void {
    if (text === undefined) this.buffers.delete(file);
    else this.buffers.set(file, { path: file, text, role: classifyFile(text), faults: [] });
  }

  /** Forgets what was read of a file, or of a folder and all that is in it. */
  forget(changed: string): void {
    const within = (known: ReadonlyMap<string, unknown>): string[] =>
      [...known.keys()].filter((each) => each === changed || each.startsWith(changed + path.sep));
    for (const file of within(this.disk)) this.disk.delete(file);
    for (const folder of [...within(this.listings), path.dirname(changed)]) this.listings.delete(folder);
    // A watcher stays with a folder that was removed, and would miss one that took its place.
    for (const folder of within(this.watchers)) {
      this.watchers.get(folder)!.close();
      this.watchers.delete(folder);
    }
  }

  async file(file: string): Promise<StoredFile> {
    if (!this.buffers.has(file) && !this.disk.has(file)) this.disk.set(file, readStored(file));
    return this.buffers.get(file) ?? this.disk.get(file)!;
  }

  async folder(folder: string): Promise<Folder> {
    if (!this.listings.has(folder)) {
      this.watch(folder);
      this.listings.set(folder, list(folder));
    }
    const { files, folders } = await this.listings.get(folder)!;
    const unsaved = [...this.buffers.keys()].filter((file) => path.dirname(file) === folder);
    return {
      files: await Promise.all([...new Set([...files, ...unsaved])].map((file) => this.file(file))),
      folders,
    };
  }

  private watch(folder: string): void {
    const { onChange } = this;
    if (!onChange || this.watchers.has(folder)) return;
    const notice = (changed: string): void => {
      this.forget(changed);
      onChange();
    };
    try {
      // A "rename" is anything that comes or goes, which may be a folder.
      const watcher = watch(folder, (event, name) => {
        if (name === null) notice(folder);
        else if (!isPassedOver(name) && (event === "rename" || YAML_FILE.test(name)))
          notice(path.join(folder, name));
      });
      this.watchers.set(
        folder,
        watcher.on("error", () => notice(folder)),
      );
    } catch {
      // A folder that is missing or closed to the user has no files to list either.
    }
  }
}

/** Links are not followed, so a stranger's mod cannot show the user's other files in a message. */
async function list(folder: string): Promise<{ files: string[]; folders: string[] }> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(() => [])).filter(
    ({ name }) => !isPassedOver(name),
  );
  const paths = (chosen: typeof entries): string[] => chosen.map(({ name }) => path.join(folder, name));
  return {
    files: paths(entries.filter((entry) => entry.isFile() && YAML_FILE.test(entry.name))),
    folders: paths(entries.filter((entry) => entry.isDirectory())),
  };
}

async function readStored(file: string): Promise<StoredFile> {
  try {
    const text = await readText(file, MAX_FILE_BYTES);
    return { path: file, text, role: classifyFile(text), faults: [] };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { path: file, text: "", role: { is: "part" }, faults: error.diagnostics };
  }
}

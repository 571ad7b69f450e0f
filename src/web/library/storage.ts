import crc32 from "crc-32";
import { createStore, del, get, update } from "idb-keyval";

const VERSION = 1;
const store = createStore("cogwright", "records");
const otherTabs = new BroadcastChannel("cogwright");

interface Sealed {
  readonly version: number;
  readonly checksum: number;
  readonly json: string;
}

/** A record that is cut short, altered or from a newer app. It stays as it is until it is discarded. */
export class RefusedRecord extends Error {
  readonly key: string;
  /** What is stored, for a person to keep. */
  readonly text: string;

  constructor(key: string, stored: unknown, reason: string) {
    super(`What this browser keeps as "${key}" ${reason}. It has been left as it is.`);
    this.key = key;
    this.text = typeof stored === "string" ? stored : JSON.stringify(stored);
  }
}

/** Keys are `GAME/WHAT`. Throws a `RefusedRecord`. */
export async function readRecord<Value>(key: string): Promise<Value | undefined> {
  return unseal(key, await get(key, store));
}

/** Never overwrites a record that `readRecord` would refuse. */
export function writeRecord(key: string, value: unknown): Promise<unknown> {
  return updateRecord(key, () => value);
}

/** One transaction, so that a change made in another tab is not lost. */
export async function updateRecord<Value>(
  key: string,
  change: (old: Value | undefined) => Value,
): Promise<Value> {
  let value!: Value;
  await update<Sealed>(
    key,
    (stored) => {
      const json = JSON.stringify((value = change(unseal(key, stored))));
      return { version: VERSION, checksum: crc32.str(json), json };
    },
    store,
  );
  otherTabs.postMessage(key);
  return value;
}

/** Calls `read` now, and whenever another tab may have written the record. Returns how to stop. */
export function followRecord(key: string, read: () => void): () => void {
  const listener = ({ data }: MessageEvent): void => {
    if (data === key) read();
  };
  otherTabs.addEventListener("message", listener);
  read();
  return () => otherTabs.removeEventListener("message", listener);
}

export function discardRecord(key: string): Promise<void> {
  return del(key, store);
}

function unseal<Value>(key: string, stored: Partial<Sealed> | null | undefined): Value | undefined {
  if (stored === undefined) return undefined;
  const { version = 0, checksum, json } = stored ?? {};
  if (version > VERSION)
    throw new RefusedRecord(
      key,
      stored,
      `has format version ${version}, and this app reads up to ${VERSION}`,
    );
  if (version !== VERSION || typeof json !== "string" || checksum !== crc32.str(json))
    throw new RefusedRecord(key, stored, "is cut short or was altered");
  return JSON.parse(json) as Value;
}

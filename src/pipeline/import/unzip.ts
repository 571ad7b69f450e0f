/**
 * The files of a zip that `wants` accepts by their declared sizes. One that unpacks to more than it declares
 * throws at once, where fflate would first work through all of it.
 */
export async function unzip(
  bytes: Uint8Array,
  wants: (path: string, size: number) => boolean,
): Promise<Map<string, Uint8Array>> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } =
    await import("@zip.js/zip.js/lib/zip-core-native.js");
  // Some writers, ours among them, give a file's own header other details than the index.
  const options = { useWebWorkers: false, strictness: "tolerant" } as const;
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options).getEntries();
  const wanted = entries.flatMap((entry) =>
    !entry.directory && wants(entry.filename, entry.uncompressedSize) ? entry : [],
  );
  const files = new Map<string, Uint8Array>();
  for (const entry of wanted) files.set(entry.filename, await entry.getData(new Uint8ArrayWriter()));
  return files;
}

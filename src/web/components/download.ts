export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

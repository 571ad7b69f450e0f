const NOTICE = "# Importing again replaces this file, unless it has been edited. Digest: ";

export const STAMP_LINES = 1;

/** Heads a file with its digest. */
export function stamp(text: string): string {
  return `${NOTICE}${digestOf(text)}\n${text}`;
}

/** Whether a file is as an import left it, line ends aside. */
export function isUntouched(written: string): boolean {
  const text = written.replaceAll("\r\n", "\n");
  return text === stamp(text.slice(text.indexOf("\n") + 1));
}

/** FNV-1a, which is enough to notice an edit. Web Crypto is missing from a page that is served without TLS. */
function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

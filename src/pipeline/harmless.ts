/** Content comes from strangers, and a control character in it could rewrite the screen. */
export function harmless(text: string): string {
  return text.replaceAll(/(?![\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === "\t" ? " " : "\ufffd",
  );
}

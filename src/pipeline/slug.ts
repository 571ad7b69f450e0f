/** Letters that Unicode does not take apart into a plain letter and an accent. */
export const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: "ae",
  œ: "oe",
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};

export function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .normalize("NFD")
      .replaceAll(/\p{M}/gu, "")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? ""
  );
}

export function idFrom(name: string): string {
  return slugOf(name).replaceAll("-", "_");
}

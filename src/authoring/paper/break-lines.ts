/** Widths of the characters from space to tilde in Helvetica and Arial, in thousandths of the type size. */
const [REGULAR, BOLD] = [
  `278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556
   278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667
   611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556 556 222 222 500 222 833
   556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584`,
  `278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556
   333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778 667 778 722 667
   611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611 611 278 278 556 278 889
   611 611 611 611 389 556 333 611 556 778 556 556 500 389 280 389 584`,
].map((widths) => widths.split(/\s+/).map(Number));

const OTHER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[‘’·]/u, 260],
  [/[“”]/u, 370],
  [/\p{Emoji_Presentation}/u, 1200],
  [/[—…←-⇿\u1100-\u115f\u2e80-\u{3ffff}]/u, 1000],
  [/[\p{Lu}\p{So}]/u, 700],
];
const USUAL_WIDTH = 570;

/** A character with its accents, or an emoji that is joined from several. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}]|\u200d.){0,8}/gsu;

/** A number stays with the short word that it counts. */
const WORD = /(?:[+-]?\d{1,3} (?=\p{L}{1,12}(?!\p{L})))?\S+/gu;

export interface Run {
  readonly text: string;
  readonly isBold: boolean;
}

/** In units of the type size. */
export function widthOf({ text, isBold }: Run): number {
  let width = 0;
  for (const character of text.normalize("NFD"))
    width +=
      (isBold ? BOLD : REGULAR)![character.codePointAt(0)! - 32] ??
      OTHER_WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ??
      USUAL_WIDTH;
  return width / 1000;
}

/** Lines of at most `room` type sizes, broken between words, or inside a word that is longer than a line. */
export function breakLines(runs: readonly Run[], room: number): Run[][] {
  const lines: Run[][] = [[]];
  let used = 0;
  const add = (text: string, isBold: boolean): void => {
    if (used > 0 && used + widthOf({ text, isBold }) > room) {
      lines.push([]);
      used = 0;
    }
    const line = lines.at(-1)!;
    const piece = line.length === 0 ? text.trimStart() : text;
    const before = line.at(-1)?.isBold === isBold ? line.pop()!.text : "";
    line.push({ text: before + piece, isBold });
    used += widthOf({ text: piece, isBold });
  };
  for (const { text, isBold } of runs)
    for (const word of wordsOf(text)) {
      const fits = widthOf({ text: word, isBold }) <= room;
      for (const [i, piece] of (fits ? [word] : word.match(CHARACTER)!).entries())
        add(i === 0 ? ` ${piece}` : piece, isBold);
    }
  return lines.filter((line) => line.length > 0);
}

/** The lines of a text in one weight. */
export function breakText(text: string, isBold: boolean, room: number): string[] {
  return breakLines([{ text, isBold }], room).map(([run]) => run!.text);
}

/** No script stacks more accents than this keeps, and a taller stack would leave its line. */
function wordsOf(text: string): string[] {
  return (
    text
      .normalize()
      .replaceAll(/[\u202a-\u202e\u2066-\u2069]|(?<=\p{M}{3})\p{M}/gu, "")
      .replaceAll(/[\s\p{Cc}]+/gu, " ")
      .match(WORD) ?? []
  );
}

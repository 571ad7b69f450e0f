// A list lies in memory from `from` to `to`.

export function indexIn(s: Int32Array, from: number, to: number, value: number): number {
  for (let i = from; i < to; i++) if (s[i] === value) return i;
  return -1;
}

/** Gives the end of the copy. For short lists this is far quicker than `copyWithin`. */
export function copyDown(s: Int32Array, from: number, to: number, out: number): number {
  for (let i = from; i < to; i++) s[out++] = s[i]!;
  return out;
}

export function reverse(s: Int32Array, from: number, to: number): number {
  for (let low = from, high = to - 1; low < high; low++, high--) {
    const member = s[low]!;
    s[low] = s[high]!;
    s[high] = member;
  }
  return to;
}

/** Drops nothing, and any thing that came before, in place, and gives the new end. `marks` is all 0. */
export function tidy(s: Int32Array, marks: Uint8Array, from: number, to: number): number {
  let out = from;
  for (let i = from; i < to; i++) {
    const member = s[i]!;
    if (member !== 0 && marks[member] === 0) marks[(s[out++] = member)] = 1;
  }
  for (let i = from; i < out; i++) marks[s[i]!] = 0;
  return out;
}

/** A column's value for a thing; or, unless `hop` is negative, what lies that far past the address that it holds. */
export function valueAt(s: Int32Array, column: number, thing: number, hop: number): number {
  const value = s[(column + thing) | 0]!;
  return hop < 0 ? value : s[(value + hop) | 0]!;
}

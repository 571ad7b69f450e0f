export type { CardSize } from "./draw-face.ts";
export type { Paper } from "./draw-sheets.ts";
export { drawCard, printGame, type PrintOptions, type Printout } from "./print-game.ts";

/** So much of a lit card's top, in pixels, is enough to notice it by. */
const GLIMPSE = 40;

/** Scrolls only where nothing that is lit can be seen. */
export function bringOffersIntoView(): void {
  const offers = [...document.querySelectorAll(".board .offer")];
  if (offers.length === 0 || offers.some(isSeen)) return;
  // An area that stays in sight need only scroll within itself.
  const own = offers[0]!.closest(".own");
  const isDocked = own !== null && getComputedStyle(own).position === "sticky";
  if (isDocked)
    own.scrollBy(0, offers[0]!.getBoundingClientRect().top - own.getBoundingClientRect().top - GLIMPSE);
  else offers[0]!.scrollIntoView({ block: "start" });
}

function isSeen(offer: Element): boolean {
  const { x, y, width, height } = offer.getBoundingClientRect();
  const foremost = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, GLIMPSE));
  return offer.parentElement!.contains(foremost);
}

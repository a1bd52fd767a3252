// A card that folded under the pointer would slide another card's buttons there.

/** Keeps a card that has just settled at its full height, until the pointer has left the log and the focus the card. */
export function keepOpen(copy: HTMLElement, old: HTMLElement): void {
  const card = copy.querySelector(":scope > .settled");
  const log = old.closest("[data-message-id]")?.parentElement;
  if (!card || !log || old.querySelector(":scope > .settled:not(.held)")) return;
  const inUse = (content: HTMLElement): boolean => log.matches(":hover") || !!content.querySelector(":focus-visible");
  if (!inUse(old)) return;
  const leavings = ["pointerleave", "focusout"];
  const release = (): void => {
    card.classList.remove("held");
    for (const type of leavings) log.removeEventListener(type, check);
  };
  // The focus is nowhere while it moves.
  const check = (): void => void setTimeout(() => inUse(copy) || release());
  card.classList.add("held");
  for (const type of leavings) log.addEventListener(type, check);
  // From then on it is the reader who says whether it is open.
  card.querySelector(".fold")?.addEventListener("toggle", release);
  check();
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function searchBox(dialog: HTMLElement): HTMLInputElement | null {
  return dialog.querySelector<HTMLInputElement>("input[data-autofocus]");
}

/** Makes ready for the next search, unless that has been begun already. The dialog may have been closed meanwhile. */
export function clearSearch(dialog: HTMLElement | null, typed: string): void {
  const search = dialog && searchBox(dialog);
  if (!typed || search?.value !== typed) return;
  search.value = "";
  search.focus();
}

/** In a dialog that searches, the arrows move between the search box and what it found, and typing goes on in the box. */
export function stepThroughFinds(dialog: HTMLElement, event: KeyboardEvent): void {
  const finds = [...dialog.querySelectorAll<HTMLElement>("[data-default]")];
  const search = searchBox(dialog);
  if (!search || finds.length === 0) return;
  const stops = [search, ...finds];
  const at = stops.findIndex((stop) => stop === event.target);
  if (at < 0) return;
  if (/^(\S|Backspace)$/u.test(event.key)) search.focus();
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  stops[at + step]?.focus();
}

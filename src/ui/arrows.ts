const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** In a dialog that searches, the arrows move between the search box and what it found, and typing goes on in the box. */
export function stepThroughFinds(dialog: HTMLElement, event: KeyboardEvent): void {
  const finds = [...dialog.querySelectorAll<HTMLElement>("[data-default]")];
  const search = dialog.querySelector<HTMLElement>("input[data-autofocus]");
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

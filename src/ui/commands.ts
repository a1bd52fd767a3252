import { attempt } from "../platform/text";
import type { CommandName } from "./command-names";
import { whilePressed } from "./waiting";

export interface Click {
  /** The `data-` attributes of the button, over those of the row that it stands in. */
  data: Record<string, string | undefined>;
  shift: boolean;
  alt: boolean;
}

/** Only a name that some template has is allowed. */
export type Commands<Subject> = Partial<Record<CommandName, (subject: Subject, click: Click) => unknown>>;

/** The element that an event came from, or the nearest around it that matches. */
export function sourceOf({ target }: Event, selector: string): HTMLElement | null {
  return isElement(target) ? target.closest<HTMLElement>(selector) : null;
}

/** Not `instanceof`, which fails in a window that V14 has detached. */
function isElement(target: EventTarget | null): target is Element {
  return target !== null && "closest" in target;
}

function run(event: MouseEvent, button: HTMLElement, command: (click: Click) => unknown): void {
  // The second click of a double click would spend twice, or land on whatever the first one drew.
  if (event.detail > 1 && !("repeats" in button.dataset)) return;
  const around = ["[data-attack]", "[data-row]"].map((holder) => button.closest<HTMLElement>(holder)?.dataset);
  const data = Object.assign({}, around[0], around[1], button.dataset);
  void whilePressed(button, () => attempt(() => command({ data, shift: event.shiftKey, alt: event.altKey })));
}

/** The clicks that have run a command. A card must not also run that of a reply which it draws. */
const taken = new WeakSet<Event>();

/** Runs the command that a clicked `[data-command]` names, on a card or in a dialog. */
export function listen<Subject>(root: HTMLElement, subject: () => Subject, commands: Commands<Subject>): void {
  root.addEventListener("click", (event) => {
    const button = sourceOf(event, "[data-command]");
    const command = Object.entries(commands).find(([name]) => name === button?.dataset.command)?.[1];
    if (!button || !command || taken.has(event)) return;
    taken.add(event);
    run(event, button, (click) => command(subject(), click));
  });
}

type Action = (event: MouseEvent, button: HTMLElement) => void;

/** Commands, as the `actions` of a sheet. */
export function actionsOf<Sheet, Subject>(
  subject: (sheet: Sheet) => Subject,
  commands: Commands<Subject>,
): Record<string, Action> {
  return Object.fromEntries(
    Object.entries(commands).map(([name, command]): [string, Action] => [
      name,
      function (this: Sheet, event, button): void {
        run(event, button, (click) => command(subject(this), click));
      },
    ]),
  );
}

/** A value from markup or a form, as one of the keys that it should be. */
export function oneOf<Key extends string>(keys: readonly Key[], value: unknown): Key {
  const key = keys.find((each) => each === value);
  if (key === undefined) throw new TypeError(`Expected one of ${keys.join(", ")}, not ${String(value)}`);
  return key;
}

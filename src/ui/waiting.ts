// A command that has to wait for someone else's says so on the button that began it.
import { t } from "../platform/text";

let pressed: HTMLElement | null = null;

/** Remembers the button for as long as its command runs. */
export async function whilePressed<T>(button: HTMLElement | null, command: () => Promise<T>): Promise<T> {
  pressed = button;
  try {
    return await command();
  } finally {
    if (pressed === button) pressed = null;
  }
}

export function showWaits(): void {
  Hooks.on("unisystem.waiting", (wait) => {
    const button = pressed;
    if (!button) return;
    button.ariaBusy = "true";
    button.dataset.waiting = t("Common.waiting");
    wait.addEventListener("abort", () => {
      button.ariaBusy = null;
      delete button.dataset.waiting;
    });
  });
}

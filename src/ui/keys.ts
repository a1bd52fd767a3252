import { sourceOf } from "./commands";

/** The portrait is an image, which Foundry's own action needs, so it takes the keys that a button would. */
export function pressLikeButtons(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const button = sourceOf(event, "[role=button]");
    if (!button || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    button.click();
  });
}

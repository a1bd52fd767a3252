/** A window's chrome, and its place on the screen. */
import { localize } from "../client/i18n.ts";
import { closeIfEmpty } from "./detached.ts";
import { h, iconButton } from "./dom.ts";

export interface FrameOptions {
  tag: string;
  classes: string[];
  position: { width?: number | "auto"; height?: number | "auto" };
  window: { title: string; icon: string; resizable: boolean };
}

const GAP = 8;
const SEARCH_STEP = 12;
const MINIMUM_SIZE = 200;

let topmost = 100;

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(value, max));
}

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** Calls back with how far the pointer has moved, and where the window was when the drag began. */
function onDrag(handle: HTMLElement, element: HTMLElement, move: (start: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target instanceof Element && down.target.closest("button")) return;
    const start = element.getBoundingClientRect();
    const follow = (event: PointerEvent): void => move(start, event.x - down.x, event.y - down.y);
    handle.setPointerCapture(down.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
      once: true,
    });
  });
}

export class Frame {
  readonly element: HTMLElement;
  readonly content: HTMLElement;
  readonly title: HTMLElement;
  readonly #opener = document.activeElement;
  readonly #observer = new ResizeObserver(() => this.#moveTo(this.element.offsetLeft, this.element.offsetTop));

  constructor(id: string, { tag, classes, position, window }: FrameOptions, close: () => unknown) {
    this.title = h("h1", { class: "window-title", id: `${id}-window-title` });
    this.content = h("section", { class: "window-content" });
    const symbol = window.icon && h("i", { class: `window-icon ${window.icon}`, "aria-hidden": true });
    const header = h(
      "header",
      { class: "window-header" },
      symbol,
      this.title,
      iconButton("xmark", localize("TABLE.Window.Close"), close),
    );
    const handle = h("div", { class: "window-resize-handle" });
    const attributes = {
      id,
      class: ["application", ...classes].join(" "),
      tabindex: -1,
      "aria-labelledby": this.title.id,
    };
    this.element = h(
      tag,
      { ...attributes, role: tag === "form" ? undefined : "dialog" },
      header,
      this.content,
      window.resizable && handle,
    );

    this.resize(position.width, position.height);
    this.element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    onDrag(header, this.element, (start, x, y) => this.#moveTo(start.left + x, start.top + y));
    onDrag(handle, this.element, ({ width, height }, x, y) =>
      this.resize(Math.max(MINIMUM_SIZE, width + x), Math.max(MINIMUM_SIZE, height + y)),
    );
  }

  open(host: Element | null = document.querySelector("#windows")): void {
    document.getElementById(this.element.id)?.remove();
    host?.append(this.element);
    this.#checkMinimising();
    this.#place();
    this.#observer.observe(this.element);
    this.#observer.observe(document.body);
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  /** For keyboard users. Foundry is not known to do this, so it comes after the application has had its turn. */
  takeFocus(): void {
    if (!this.element.contains(document.activeElement)) this.element.focus();
  }

  close(): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.#observer.disconnect();
    this.element.remove();
    closeIfEmpty(this.element.ownerDocument);
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  bringToFront(): void {
    this.element.style.zIndex = String(++topmost);
  }

  resize(width: unknown, height: unknown): void {
    if (typeof width === "number") this.element.style.width = `${width}px`;
    if (typeof height === "number") this.element.style.height = `${height}px`;
  }

  /** Foundry folds a window to its title bar, which a system's least size would overrule. */
  #checkMinimising(): void {
    const { classList, id } = this.element;
    classList.add("minimized");
    const { minWidth, minHeight } = getComputedStyle(this.element);
    classList.remove("minimized");
    if (Number.parseFloat(minWidth) > MINIMUM_SIZE || Number.parseFloat(minHeight) > 0)
      console.error(`The window ${id} keeps its least size when it is minimised.`);
  }

  #moveTo(left: number, top: number): void {
    const { style, offsetWidth, offsetHeight } = this.element;
    style.left = `${clamp(left, innerWidth - offsetWidth)}px`;
    style.top = `${clamp(top, innerHeight - offsetHeight)}px`;
  }

  /** Finds the spot that hides least. The page weighs its parts with `data-keep-clear`; other windows weigh 1. */
  #place(): void {
    const obstacles = [...document.querySelectorAll<HTMLElement>("[data-keep-clear], .application, .window-header")]
      .filter((element) => !this.element.contains(element))
      .map((element) => ({ box: element.getBoundingClientRect(), weight: Number(element.dataset.keepClear ?? 1) }));
    const { offsetWidth: width, offsetHeight: height } = this.element;
    let best = { left: 0, top: 0, cost: Infinity };
    for (let top = GAP; top + height <= innerHeight; top += SEARCH_STEP) {
      for (let left = GAP; left + width <= innerWidth; left += SEARCH_STEP) {
        const box = new DOMRect(left, top, width, height);
        const cost = obstacles.reduce((sum, obstacle) => sum + obstacle.weight * overlap(box, obstacle.box), 0);
        if (cost < best.cost) best = { left, top, cost };
      }
    }
    this.#moveTo(best.left, best.top);
  }
}

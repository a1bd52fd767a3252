/** The tokens as the map draws them. Each keeps its element, so that a redraw takes neither the focus nor a drag. */
import { redraw } from "../apps/dom.ts";
import { controlled, targets } from "../client/canvas.ts";
import { format } from "../client/i18n.ts";
import { world } from "../documents/registry.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { barShare, portraitOf, shownEffects } from "../page/token.ts";
import { placed, s, setAttributes, UNIT } from "./svg.ts";

const ICON = 34;
const LONGEST_NAME = 10;

/** A long name gives its first word, and the number that tells it from its fellows. */
function caption(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const first = name.split(/[\s,]+/).find((word) => word.length > 3) ?? name;
  return first.slice(0, LONGEST_NAME) + (/ \d+$/.exec(name)?.[0] ?? "");
}

function bars(token: TokenDocument, width: number, height: number): SVGElement[] {
  return (["bar1", "bar2"] as const).flatMap((key) => {
    const bar = token.isOwner && token.getBarAttribute(key);
    if (!bar || bar.max <= 0) return [];
    const box = { x: 8, y: key === "bar1" ? height - 11 : 0, width: width - 16, height: 11, rx: 4 };
    return [
      s("rect", { ...box, class: "trough" }),
      s("rect", { ...box, class: key, width: box.width * barShare(bar) }),
    ];
  });
}

function icons(token: TokenDocument): SVGElement[] {
  return shownEffects(token).map(({ img, name }, index) => {
    const box = { x: Math.floor(index / 2) * ICON - 6, y: 14 + (index % 2) * ICON, width: ICON, height: ICON };
    return s(
      "g",
      { class: "status" },
      s("title", {}, name),
      s("rect", { ...box, rx: 6 }),
      s("image", { ...box, href: img }),
    );
  });
}

function shapes(token: TokenDocument, crowded: boolean): SVGElement[] {
  const [width, height] = [token.width * UNIT, token.height * UNIT];
  const disc = { cx: width / 2, cy: height / 2, r: Math.max(Math.min(width, height) / 2 - 5, 1) };
  const side = disc.r * 2;
  const { units } = token.parent.grid;
  const name = caption(token.name) + (token.elevation ? ` (${token.elevation} ${units})` : "");
  const sights = `M-8 22V-8H22M${width - 22} -8h30v30M${width + 8} ${height - 22}v30h-30M22 ${height + 8}h-30v-30`;
  return [
    s("title", {}, token.name),
    s("rect", { class: "outline", x: -3, y: -3, width: width + 6, height: height + 6, rx: 12 }),
    s("circle", { ...disc, class: "turn", r: disc.r + 16 }),
    s("circle", { ...disc, class: "base" }),
    s("image", {
      class: "portrait",
      href: portraitOf(token),
      x: disc.cx - disc.r,
      y: disc.cy - disc.r,
      width: side,
      height: side,
      preserveAspectRatio: "xMidYMid slice",
    }),
    s("circle", { ...disc, class: "ring" }),
    ...bars(token, width, height),
    ...icons(token),
    s("path", { class: "sights", d: sights }),
    s("text", { x: width / 2, y: crowded ? -12 : height + 32 }, name),
    s(
      "g",
      { class: "aim", transform: `translate(${width} 0)` },
      s("circle", { r: 28 }),
      s("path", { d: "M0-21v13M0 8v13M-21 0h13M8 0h13M13 0a13 13 0 1 0 0 .1" }),
    ),
  ];
}

export class Pieces {
  readonly layer = s("g");
  readonly #drawn = new Map<TokenDocument, SVGGElement>();

  elementOf(token: TokenDocument): SVGGElement | undefined {
    return this.#drawn.get(token);
  }

  draw(tokens: TokenDocument[], isStale: (token: TokenDocument) => boolean): void {
    const shown = new Set(tokens);
    for (const [token, element] of this.#drawn) {
      if (shown.has(token)) continue;
      element.remove();
      this.#drawn.delete(token);
    }
    const taken = new Set(tokens.map(({ x, y }) => `${x},${y}`));
    const acting = world.Combat.contents[0]?.combatant;
    for (const token of tokens) {
      const { id, name, x, y, object, parent } = token;
      const known = this.#drawn.get(token);
      const element =
        known ?? this.layer.appendChild(s("g", { class: "piece", role: "button", tabindex: 0, "data-piece-id": id }));
      this.#drawn.set(token, element);
      // Two names side by side would run together, so the second goes above its token.
      const crowded = taken.has(`${x - parent.grid.size},${y}`);
      if (!known || isStale(token) || element.dataset.crowded !== String(crowded))
        redraw(element, shapes(token, crowded));
      const states = {
        hidden: token.hidden,
        owned: token.isOwner,
        targeted: targets.has(object),
        acting: acting?.tokenId === id && acting.visible,
        dead: token.actor?.statuses.has("dead"),
      };
      setAttributes(element, {
        transform: placed(x, y, parent.grid.size),
        "aria-label": format("TABLE.Map.Token", { name }),
        "aria-pressed": String(controlled.has(object)),
        "data-crowded": String(crowded),
        "data-disposition": token.isSecret ? undefined : token.disposition,
        ...Object.fromEntries(Object.entries(states).map(([state, on]) => [`data-${state}`, on ? "" : undefined])),
      });
    }
  }
}

// Damage and healing float over a token. Each client draws its own, with figures only for those who may know them.
import type { Target } from "../documents/actor";
import { type Hurt, hurtBy } from "../documents/hurt";
import { t } from "../platform/text";
import { isOnViewedScene } from "../platform/world";
import { signed } from "../ui/wording";

const COLOURS = { damage: 0xff6b5b, stun: 0xffd45e, healing: 0x7fe08a };

interface Float {
  text: string;
  fill: number;
}

function floatOf({ isObserved }: Target, { life, stun }: Hurt): Float | null {
  if (life < 0) return { text: isObserved ? signed(-life) : t("Float.healed"), fill: COLOURS.healing };
  if (life === 0 && stun <= 0) return null;
  if (!isObserved) return { text: t("Float.hurt"), fill: COLOURS.damage };
  const figures = [life > 0 && signed(-life), stun > 0 && t("Float.stun", { stun })];
  return { text: figures.filter(Boolean).join(", "), fill: life > 0 ? COLOURS.damage : COLOURS.stun };
}

function float(actor: Target, hurt: Hurt): void {
  const shown = floatOf(actor, hurt);
  if (!shown || !canvas.ready) return;
  for (const token of actor.token ? [actor.token] : actor.getActiveTokens(true, true)) {
    if (!isOnViewedScene(token) || token.hidden || token.isSecret || !token.object?.visible) continue;
    const style = { fill: shown.fill, fontSize: 32, stroke: 0x000000, strokeThickness: 4, jitter: 0.25 };
    void canvas.interface?.createScrollingText(token.object.center, shown.text, style);
  }
}

export function followFloatingText(): void {
  Hooks.on("updateActor", (actor, _changes, options) => {
    if (actor.isTarget()) float(actor, hurtBy(actor, options));
  });
}

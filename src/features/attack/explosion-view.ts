// An explosion on its card: where it landed, its zones, and who stood in which.
import { type Attack, amend } from "../../chat/parts";
import { requireVisible } from "../../chat/post";
import { nameOn } from "../../chat/names";
import { exclusively } from "../../documents/exclusively";
import { gridOf } from "../../platform/map";
import { Problem, pair, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { type Burst, type Exposure, ZONES, type Zone, burstAt, zoneDamage } from "../../rules/combat/explosion";
import { total } from "../../rules/core/terms";
import { DIRECTIONS, pixelsPerYard } from "../../rules/map/throwing";
import { ask } from "../../ui/dialog";
import { type Option, fieldKey, select } from "../../ui/fields";
import { Rings } from "../../ui/rings";
import { type Labelled, decimal } from "../../ui/wording";
import { resultOf } from "../rolls";

const SHOWN_FOR_MS = 4000;

export function zoneName(zone: number): string {
  return t(`Explosive.zone.${ZONES[zone] ?? "outer"}`);
}

export function zoneOptions(zones: readonly Zone[]): Option[] {
  return zones.map(({ yards }, zone) => ({
    value: String(zone),
    label: pair(zoneName(zone), t("Explosive.within", { yards })),
  }));
}

export function exposureLabels(exposure: Exposure | null): string[] {
  if (!exposure) return [t("Explosive.clear")];
  return [zoneName(exposure.zone), ...(exposure.dodged ? [t("Explosive.dodged")] : [])];
}

function burstOn(card: Attack): Burst | undefined {
  const [{ explosion, terms }, result] = [card.system, resultOf(card)];
  return explosion ? burstAt(explosion, result && result.total + total(terms)) : undefined;
}

export interface ExplosionView {
  landed: string;
  wide: boolean;
  onMap: boolean;
  zones: Labelled[];
}

export function explosionView(card: Attack): ExplosionView | null {
  const [{ explosion, blow }, burst] = [card.system, burstOn(card)];
  if (!explosion || !burst) return null;
  const wide = burst.yards > 0 || burst.stopped;
  const where = {
    yards: decimal(burst.yards),
    direction: t(`Explosive.direction.${DIRECTIONS[explosion.direction] ?? "n"}`),
  };
  const harmful = blow.kind === "harmless" ? [] : explosion.zones;
  return {
    landed: wide ? t(burst.stopped ? "Explosive.stopped" : "Explosive.wide", where) : t("Explosive.onTheMark"),
    wide,
    onMap: burst.at !== null,
    zones: harmful.map((zone) => ({
      label: t("Explosive.within", { yards: zone.yards }),
      value: String(zoneDamage(blow.base, zone)),
    })),
  };
}

/** Draws the rings where it landed, for a moment, and for this user alone. */
export function showLanding(card: Attack): void {
  const [{ explosion, tokenUuid }, at, scene] = [card.system, burstOn(card)?.at, canvas.ready && canvas.scene];
  if (!explosion || !at || !scene || !tokenUuid.startsWith(`${scene.uuid}.`)) throw new Problem("landedElsewhere");
  const rings = new Rings(scene);
  rings.show(
    at,
    explosion.zones.map(({ yards }) => yards * pixelsPerYard(gridOf(scene))),
  );
  setTimeout(() => rings.remove(), SHOWN_FOR_MS);
}

/** With no map, the table says who is where once it is known how far the throw went wide. */
export function askZones(card: Attack): Promise<unknown> {
  const { explosion, targets } = card.system;
  if (!explosion) throw new Problem("cardGone");
  const options = [...zoneOptions(explosion.zones), { value: "", label: t("Explosive.clear") }];
  const nameOf = (uuid: string): `zone-${string}` => `zone-${fieldKey({ uuid })}`;
  const before = (uuid: string): string =>
    String(burstOn(card)?.caught.find(({ actorUuid }) => actorUuid === uuid)?.zone ?? "");
  return ask({
    title: t("Explosive.zones"),
    verb: t("Common.save"),
    requires: () => {
      requireVisible(card);
      if (!card.message.isOwner) requireGM();
    },
    fields: targets.map(({ actorUuid, name }) =>
      select(nameOf(actorUuid), nameOn(card, actorUuid, name), options, before(actorUuid)),
    ),
    answer: (answers) => {
      const caught = targets.flatMap(({ actorUuid }) => {
        const zone = answers.number(nameOf(actorUuid));
        return zone === null ? [] : { actorUuid, zone };
      });
      const bursts = explosion.bursts.map((burst) => ({ ...burst, caught }));
      return exclusively([card.message.uuid], () => amend(card, { explosion: { ...explosion, bursts } }));
    },
  });
}

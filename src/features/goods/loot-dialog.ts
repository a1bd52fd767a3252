import type { Target } from "../../documents/actor";
import { isFallen, requireAble } from "../../documents/ledger";
import { icon } from "../../platform/assets";
import { Problem, pair, t } from "../../platform/text";
import { targetedActors } from "../../platform/world";
import { ask } from "../../ui/dialog";
import { requireTarget } from "../../ui/lookup";
import { moveGoods } from "./give-dialog";
import { handOver, isAskedAlready } from "./handover";
import { goodsOf } from "./stacks";

/** A token must be in sight to be targeted, so this gives nobody away. */
export function fallenTargets(looter: Target): Target[] {
  return targetedActors()
    .filter((actor) => actor.isTarget())
    .filter((actor) => actor.uuid !== looter.uuid && isFallen(actor));
}

interface BodyView {
  uuid: string;
  name: string;
  /** The credits have a blank id. */
  rows: { id: string | null; img: string | null; name: string }[];
}

/** What the looter has asked for leaves the list, as what they take does. */
function bodyView(body: Target, looter: Target): BodyView {
  const rows = goodsOf(body)
    .filter(({ system }) => system.quantity > 0)
    .map(({ id, label: name, img, system: { quantity } }) => ({
      id,
      img,
      name: quantity > 1 ? t("Goods.several", { name, quantity }) : name,
    }));
  const { credits } = body.system;
  const purse = credits > 0 ? [{ id: "", img: icon("gear"), name: t("Goods.credits", { credits }) }] : [];
  const left = [...rows, ...purse].filter(({ id }) => !isAskedAlready(body, looter, id ?? ""));
  return { uuid: body.uuid, name: body.tableName, rows: left };
}

/** Shows what the targeted fallen carry, and nothing else of their sheets. */
export async function askLoot(looter: Target): Promise<void> {
  const requires = (): void => {
    requireAble(looter);
    if (fallenTargets(looter).length === 0) throw new Problem("nobodyFallen");
  };
  requires();
  await ask({
    title: pair(looter.tableName, t("Goods.loot")),
    verb: t("Picker.done"),
    final: true,
    lead: () => (fallenTargets(looter).every(({ isOwner }) => isOwner) ? "" : t("Goods.lootLead")),
    requires,
    preview: () => ({
      template: "dialogs/loot",
      view: { bodies: fallenTargets(looter).map((body) => bodyView(body, looter)) },
    }),
    commands: {
      take: async (dialog, { data: { body: uuid, key: itemId } }) => {
        const body = requireTarget(uuid);
        await (itemId ? moveGoods(body, looter, itemId) : handOver(body, looter, { amount: body.system.credits }));
        await dialog.refresh();
      },
    },
    answer: () => undefined,
  });
}

import { icon } from "../../platform/assets";
import { itemAt } from "../../platform/compendia";
import { Problem, attempt, t } from "../../platform/text";
import { isAttribute } from "../../rules/core/attributes";
import { sourceOf } from "../../ui/commands";
import { unarmed } from "../attack";

/** For what is on a sheet but is no item: an attribute, a punch or a kick. */
const DRAG_TYPE = "unisystem.roll";

interface Shortcut {
  name: string;
  img: string;
  call: "rollTest" | "attack";
  options: object;
}

export function offerToHotbar(root: HTMLElement): void {
  root.addEventListener("dragstart", (event) => {
    const key = sourceOf(event, "[data-hotbar]")?.dataset.hotbar;
    if (key) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAG_TYPE, key }));
  });
}

function builtIn(key: unknown): Shortcut {
  if (isAttribute(key))
    return { name: t(`Attribute.${key}`), img: icon("test"), call: "rollTest", options: { attribute: key } };
  const { id, name, img } = unarmed(key === "kick" ? key : "punch");
  return { name, img, call: "attack", options: { weapon: id } };
}

async function forItem(uuid: string): Promise<Shortcut> {
  const item = await itemAt(uuid);
  if (!item) throw new Problem("itemGone");
  const { label: name, key } = item;
  const img = item.img ?? icon(item.type);
  if (item.is("skill")) return { name, img, call: "rollTest", options: { skill: item.skillId, name } };
  // A mounted weapon stays with its vehicle, whoever is selected.
  const mounted = item.actor?.isVehicle() && { actor: item.actor.uuid };
  if (item.is("weapon") || item.is("power"))
    return { name, img, call: "attack", options: { weapon: key, name: item.name, id: item.id, ...mounted } };
  throw new Problem("notRollable", { name });
}

async function assign({ name, img, call, options }: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Problem("noMacros");
  // JSON keeps a user's name for the item as text.
  const command = `await game.system.api.${call}(${JSON.stringify({ ...options, dialog: true })});`;
  const macro =
    game.macros.find((each) => each.command === command && each.isOwner) ??
    (await Macro.create({ name, img, command, type: "script" }));
  await game.user.assignHotbarMacro(macro ?? null, slot);
}

/** Foundry needs its answer at once: false means that the drop is ours. */
export function dropOnHotbar(data: object, slot: number): boolean {
  const [type, uuid, key] = ["type", "uuid", "key"].map((name): unknown => foundry.utils.getProperty(data, name));
  if (type !== DRAG_TYPE && type !== "Item") return true;
  void attempt(async () => assign(type === "Item" ? await forItem(String(uuid)) : builtIn(key), slot));
  return false;
}

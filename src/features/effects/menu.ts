// The token menu. Each status there gives its effect, or works in Foundry itself, or says that it is only a marker.
import { libraryEffects, statusOf } from "../../documents/library";
import { statusName } from "../../documents/status-effect";
import { alwaysShown } from "../../platform/generations";
import { t } from "../../platform/text";

/** Foundry's own statuses that do something, there or here. */
const WORKING = ["dead", "unconscious", "invisible", "fly", "burrow", "hover"];

export function followMenu(): void {
  const usual = [...CONFIG.statusEffects];
  const marked = (status: (typeof usual)[number]): (typeof usual)[number] =>
    WORKING.includes(status.id) || status.id.startsWith("unisystem-")
      ? status
      : { ...status, name: t("Effect.marker", { name: statusName(status.name ?? status.id) }) };
  const fill = (): void => {
    const ours = libraryEffects()
      .filter(({ system }) => !system.secret)
      .map((item) => ({
        id: statusOf(item),
        name: item.label,
        img: item.img ?? "",
        hud: item.system.inMenu,
        ...alwaysShown(),
      }));
    // Assigned whole, since on V14 entries that are spliced out vanish from the menu.
    CONFIG.statusEffects = [...usual.filter(({ id }) => !ours.some((each) => each.id === id)).map(marked), ...ours];
  };
  fill();
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => item.is("effect") && fill());
}

// The Active Effects on an actor or an item.
import { isMirror } from "../documents/statuses";
import type { Writable } from "../documents/write";
import { Problem, t } from "../platform/text";
import type { Click, Commands } from "../ui/commands";
import { confirm } from "../ui/dialog";
import { focusRow } from "../ui/focus";
import { inLine } from "./saving";

export interface EffectView {
  id: string | null;
  name: string;
  img: string | null;
  on: boolean;
}

/** The system's own icons are left out: they only mirror what the sheet already says, and would come back. */
export function effectViews(document: Writable): EffectView[] {
  const effects: ActiveEffect.Implementation[] = document.effects.contents;
  return effects
    .filter((effect) => !isMirror(effect))
    .map(({ id, name, img, disabled, isSuppressed }) => ({
      id,
      name: isSuppressed ? t("Sheet.effectIdle", { name }) : name,
      img,
      on: !disabled,
    }));
}

function effectOn(document: Writable, { data }: Click): ActiveEffect.Implementation {
  const effect = document.effects.get(data.row ?? "");
  if (!effect) throw new Problem("effectGone");
  return effect;
}

export async function confirmDelete(name: string, { shift }: Click): Promise<boolean> {
  return shift || confirm(t("Sheet.delete", { name }), t("Sheet.deleteLead", { name }), t("Common.delete"));
}

export const EFFECT_COMMANDS: Commands<{ document: Writable; element: HTMLElement }> = {
  openEffect: ({ document }, click) => effectOn(document, click).sheet?.render(true),
  switchEffect: ({ document }, click) =>
    inLine(document, () => effectOn(document, click).update({ disabled: click.data.on === "true" })),
  removeEffect: async ({ document, element }, click) => {
    if (!(await confirmDelete(effectOn(document, click).name, click))) return;
    focusRow(element, click.data.row ?? "", "removeEffect");
    await inLine(document, () => effectOn(document, click).delete());
  },
};

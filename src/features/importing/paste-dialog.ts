// The text on one side, and what it will make on the other.
import { ruleset } from "../../platform/settings";
import { explain, notify, t, typeName } from "../../platform/text";
import { ATTRIBUTES } from "../../rules/core/attributes";
import { LOSS_POOLS } from "../../rules/core/pools";
import { QUICK_SCORES } from "../../rules/core/quick-scores";
import type { Answers } from "../../ui/answers";
import { ask } from "../../ui/dialog";
import { select } from "../../ui/fields";
import { qualityEntry } from "./copy";
import { charactersIn, createPasted, remarkLine, tryOut } from "./paste";
import { loadMatchers } from "./create";
import type { Pasted } from "./reading/text/pasted";

const KINDS = ["", "character", "npc"] as const;

/** The rest are counted, so that typing stays quick. */
const MOST_SHOWN = 20;

interface PastedView {
  name: string;
  kind: string;
  figures: { label: string; value: string | number }[];
  lists: { label: string; text: string }[];
  remarks: string[];
  notes: string[];
}

function itemText(item: Item.Implementation): string {
  if (item.is("skill"))
    return `${item.label} ${item.system.level}${item.system.speciality && ` (${item.system.speciality})`}`;
  if (item.is("quality")) return qualityEntry(item.name, item.system);
  const quantity = Number(foundry.utils.getProperty(item.system, "quantity") ?? 1);
  return quantity === 1 ? item.label : `${item.label} ×${quantity}`;
}

/** Read from an actor that is not saved, so that what is shown is what will be made. */
function pastedView(pasted: Pasted): PastedView {
  const actor = tryOut(pasted);
  const { system } = actor;
  const pools = LOSS_POOLS.filter(
    (pool) =>
      pool === "life" || system[pool].bonus !== 0 || system[pool].lost !== 0 || ruleset().skills.pack !== "skills",
  );
  const items: Item.Implementation[] = actor.items.contents;
  const lists = [
    ...[...new Set(items.map(({ type }) => type))].map((type) => ({
      label: typeName("Item", type),
      text: items
        .filter((item) => item.type === type)
        .map(itemText)
        .join(", "),
    })),
    {
      label: t("Paste.unknown"),
      text: pasted.items
        .filter(({ ours }) => !ours)
        .map(({ name }) => name)
        .join(", "),
    },
  ];
  return {
    name: actor.name,
    kind: typeName("Actor", actor.type),
    figures: [
      ...ATTRIBUTES.map((key) => ({ label: t(`Attribute.${key}`), value: system.scores[key] })),
      ...pools.map((pool) => ({ label: t(`Field.${pool}`), value: `${system[pool].value}/${system[pool].max}` })),
      ...("drama" in pasted.system ? [{ label: t("Field.drama"), value: system.drama.value }] : []),
      ...QUICK_SCORES.filter((score) => system.quickScores[score] !== null).map((score) => ({
        label: t(`Term.${score}`),
        value: system.quickScore(score),
      })),
    ],
    lists: lists.filter(({ text }) => text),
    remarks: pasted.remarks.map(remarkLine),
    notes: [...pasted.story, ...pasted.notes],
  };
}

export async function askPaste(): Promise<void> {
  const matchers = await loadMatchers();
  const read = (answers: Answers<"text" | "kind">): Pasted[] => {
    const type = KINDS.find((kind) => kind === answers.text("kind"));
    return charactersIn(answers.text("text"), matchers).map((pasted) => (type ? { ...pasted, type } : pasted));
  };
  const kinds = KINDS.map((value) => ({ value, label: value ? typeName("Actor", value) : t("Paste.asWritten") }));
  const actors = await ask<Actor.Implementation[], "text" | "kind">({
    title: t("Paste.title"),
    verb: t("Paste.create"),
    lead: t("Paste.lead"),
    width: 860,
    beside: true,
    body: () => ({ template: "dialogs/paste", view: { fields: [select("kind", t("Paste.kind"), kinds, "")] } }),
    preview: (answers) => {
      const template = "dialogs/pasted";
      try {
        const all = answers.text("text").trim() ? read(answers) : [];
        return {
          template,
          view: {
            characters: all.slice(0, MOST_SHOWN).map(pastedView),
            more: all
              .slice(MOST_SHOWN)
              .map(({ name }) => name)
              .join(", "),
          },
        };
      } catch (error) {
        // The last reading must not stay beside text that no longer says it.
        return { template, view: { refusal: explain(error) } };
      }
    },
    answer: (answers) => createPasted(read(answers)),
  });
  if (actors) notify("info", t("Paste.made", { names: actors.map(({ name }) => name).join(", ") }));
  if (actors?.length === 1) await actors[0]?.sheet?.render(true);
}

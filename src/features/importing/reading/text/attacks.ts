// Attacks, from a line such as "Attack: Bite damage D4 x 2" or the rows of a table. Their words stay in the notes.
import { type ItemDraft, NO_DICE } from "../drafts";
import { readFormula } from "../formula";
import type { ItemFields, Matcher } from "../matching";
import { isAttackHeads } from "./labels";
import { splitEntries } from "./lists";
import type { Margin } from "./pasted";

export interface Attack {
  name: string;
  /** A quick NPC's whole roll with it. */
  score?: number;
  system: ItemFields;
}

const ROW = /^(\p{L}[^\d\t,;]{0,40})[\s,;]+(\d{1,3})[\s,;]+(\d{1,4})(?:$|[\s,;](.*))/u;
const DAMAGE =
  /^(\p{L}[\p{L} '-]{0,40}?)[\s(:,-]+(?:(?:damage|dmg):? )?((?:d(?=\d)|\d)(?:[\d ()+*x×-]|d(?=\d)){0,30})(str)?(.*)/iu;
const TYPES = { slashing: /slash/i, stabbing: /\bstab/i, blunt: /bash|blunt/i, bullet: /bullet/i };

/** A printed figure already holds the attacker's Strength, unless it says to multiply by it. */
function damageOf(written: string, words: string, byStrength: boolean): ItemFields | undefined {
  const formula = readFormula(written.replace(/[\s(*x×]+$/i, "")) ?? readFormula(written.replace(/\)\s*$/, ""));
  const [damageType] = Object.entries(TYPES).find(([, pattern]) => pattern.test(words)) ?? [];
  const scaling = { scale: byStrength ? "strength" : "", scaleBonus: 0, most: null };
  return (
    formula && { base: formula.figure, dice: formula.dice ?? NO_DICE, ...scaling, ...(damageType && { damageType }) }
  );
}

export function attacksIn({ notes, remarks }: Margin, matcher: Matcher): Attack[] {
  const table = notes.findIndex(isAttackHeads);
  return notes.flatMap((note, at): Attack[] => {
    const [, name, score, damage = "", words = ""] = (table >= 0 && at > table && ROW.exec(note)) || [];
    if (name) return [{ name: name.trim(), score: Number(score), system: damageOf(damage, words, false) ?? {} }];
    const line = /^attacks?:(.*)/i.exec(note)?.[1]?.replace(/, (?=damage|dmg)/gi, " ");
    return splitEntries(line ?? "", false).flatMap((text) => {
      const [, weapon = text, written, strength, rest = ""] = DAMAGE.exec(text) ?? [];
      const system = written ? damageOf(written, rest, Boolean(strength)) : undefined;
      if (written && !system) remarks.push({ key: "unsure", facts: { text } });
      const isOurs = matcher.find(weapon, "thing")?.type === "weapon";
      return system || isOurs ? [{ name: weapon, system: system ?? {} }] : [];
    });
  });
}

const UNKNOWN = { ranged: false, skill: "brawling", damageType: "blunt", bonus: 1 };

/** An attack with a weapon that is also listed as gear gives that weapon its figures. */
export function addAttack(items: ItemDraft[], { name, score, system }: Attack, combat: number, matcher: Matcher): void {
  const found = matcher.find(name, "thing");
  const ours = found?.type === "weapon" ? found : undefined;
  const figures = { ...system, ...(score !== undefined && { accuracy: score - combat }) };
  const listed = ours && items.find((item) => item.ours === ours);
  if (listed) Object.assign(listed.system, figures);
  else items.push({ name, type: "weapon", ours, system: { ...(!ours && UNKNOWN), ...figures } });
}

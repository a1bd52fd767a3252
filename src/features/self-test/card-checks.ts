// Rolls and cards, as Foundry saves, hides and redraws them.
import { attackOn } from "../../chat/parts";
import { linksOf, post } from "../../chat/post";
import { LadderRoll, OpenEndedRoll } from "../../dice/ladder-roll";
import type { Person } from "../../documents/actor";
import type { Card, CardData } from "../../models/cards";
import { rollMode } from "../../platform/generations";
import { NOBODY, plainAttack, planAttack } from "../../rules/combat/plan-attack";
import { sureWeapon } from "../../rules/combat/weapons";
import { blowOf } from "../../rules/core/blow";
import { DEFAULT_SETTINGS } from "../../rules/core/rulesets";
import { term } from "../../rules/core/terms";
import { aimedAt, applyRow, cardDataOf, undoRow } from "../attack";
import { createItem } from "../building";
import { BLANK_LIFE, eventually, expectThat, iconsOf, scratchPerson, scratchTwins } from "./scratch";

const BLANK_TEST: CardData<"test"> = {
  purpose: "test",
  title: "",
  vehicle: "",
  receipt: "",
  attributes: [],
  skill: "",
  skillKey: "",
};

const DAMAGE = 20;

/** Whispered to this user alone, so that the table sees nothing of the test. */
function hit(attacker: Person, target: Person, damage: number = DAMAGE): Promise<Card<"attack">> {
  const weapon = sureWeapon(attacker.name, attacker.img ?? "", blowOf({ base: damage }), false);
  const { record } = planAttack(
    NOBODY,
    weapon,
    plainAttack(weapon, 1),
    [aimedAt({ target, shots: 1 })],
    DEFAULT_SETTINGS,
  );
  return post("attack", cardDataOf(record), { speaker: attacker, exception: "gmOnly" });
}

async function applyAndUndo(target: Person, bystanders: readonly Person[]): Promise<void> {
  const card = await hit(await scratchPerson(), target);
  await Promise.all([applyRow(attackOn(card), target.uuid, "blow"), applyRow(attackOn(card), target.uuid, "blow")]);
  expectThat("life.value, applied", target.system.life.value, BLANK_LIFE - DAMAGE);
  for (const other of bystanders) expectThat(`life.value of ${other.uuid}`, other.system.life.value, BLANK_LIFE);
  await undoRow(attackOn(card), target.uuid, "blow");
  expectThat("life.value, undone", target.system.life.value, BLANK_LIFE);
  expectThat("receipts.length", target.system.receipts.length, 0);
}

export const CARD_CHECKS = {
  async revive(): Promise<void> {
    const speaker = await scratchPerson();
    for (const Kind of [LadderRoll, OpenEndedRoll]) {
      const roll = await Kind.of([term("dexterity", 4)], 2, true).evaluate({ allowInteractive: false });
      const card = await post("test", BLANK_TEST, {
        speaker,
        exception: "gmOnly",
        rolls: roll.everyRoll,
      });
      const [revived] = card.rolls;
      expectThat("rolls[0]", revived?.constructor.name, Kind.name);
      expectThat(
        "rolls[0].read()",
        JSON.stringify(revived instanceof LadderRoll && revived.read()),
        JSON.stringify(roll.read()),
      );
      expectThat("rolls[0].total", revived?.total, roll.read().total);
    }
  },

  async blind(): Promise<void> {
    expectThat(`roll mode ${rollMode()}`, ["public", "gm", "blind", "self", "ic"].includes(rollMode()), true);
    const roll = await LadderRoll.of([term("modifier", 7770)], 0, true).evaluate({ allowInteractive: false });
    const card = await post("test", BLANK_TEST, { speaker: await scratchPerson(), exception: "blind", rolls: [roll] });
    await card.update({ whisper: [foundry.utils.randomID()] });
    const html = await card.renderHTML();
    expectThat("isContentVisible", card.isContentVisible, false);
    expectThat(
      "a card or total in the message",
      html.querySelector(".unisystem") !== null || /777\d|7780/.test(html.textContent ?? ""),
      false,
    );
  },

  /** Someone else's private roll, which Foundry itself would show as "???". */
  async unseen(): Promise<void> {
    const [speaker, stranger] = [await scratchPerson(), foundry.utils.randomID()];
    const roll = await LadderRoll.of([], 0, true).evaluate({ allowInteractive: false });
    const secret = await ChatMessage.implementation.create({
      type: "test",
      system: { ...linksOf({ speaker }), ...BLANK_TEST },
      author: stranger,
      whisper: [stranger],
      rolls: [roll],
    });
    expectThat("visible", secret?.visible, false);
    const isLogged = (id: string | null | undefined): boolean =>
      document.querySelector(`.chat-log [data-message-id="${id}"]`) !== null;
    // The log is drawn in order, so once a later message is there, this one has had its turn.
    const later = await hit(speaker, speaker);
    await eventually("a later message in the log", () => isLogged(later.id), true);
    expectThat("the private roll in the log", isLogged(secret?.id), false);
  },

  async redraw(): Promise<void> {
    const target = await scratchPerson();
    const card = await hit(target, target);
    const shown = (): unknown =>
      document.querySelector(`.chat-log [data-message-id="${card.id}"] [data-layer=through] b`)?.textContent;
    await eventually("damage on the card", shown, String(DAMAGE));
    await createItem(target, { name: target.name, type: "armour", system: { value: 5 } });
    await eventually("damage on the card, with armour", shown, String(DAMAGE - 5));
  },

  async linked(): Promise<void> {
    await applyAndUndo(await scratchPerson(), []);
  },

  async unlinked(): Promise<void> {
    const { base, twins } = await scratchTwins();
    const [target = base, ...others] = twins;
    await applyAndUndo(target, [base, ...others]);
  },

  /** A character, since an NPC's wound test might be rolled for the whole table to see. */
  async wholeHit(): Promise<void> {
    const { base, twins } = await scratchTwins("character");
    const [target = base, ...others] = twins;
    const state = (actor: Person): string =>
      `${actor.system.life.value} ${actor.itemsOf("armour").length} ${iconsOf(actor)}`.trim();
    await createItem(target, { name: target.name, type: "armour", system: { value: 5 } });
    const card = await hit(await scratchPerson(), target, BLANK_LIFE + 5 + 1);
    await applyRow(attackOn(card), target.uuid, "blow");
    await eventually(
      "Life, armour and icons, applied",
      () => state(target),
      "-1 1 unisystem-badlyWounded,unisystem-owesTest",
    );
    for (const other of [base, ...others])
      expectThat(`Life, armour and icons of ${other.uuid}`, state(other), `${BLANK_LIFE} 0`);
    await undoRow(attackOn(card), target.uuid, "blow");
    await eventually("Life, armour and icons, undone", () => state(target), `${BLANK_LIFE} 1`);
  },
};

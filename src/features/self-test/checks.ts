// What only Foundry itself can show. Each check works on scratch documents, and throws if it fails.
import { attackOn } from "../../chat/parts";
import { linksOf, post } from "../../chat/post";
import { LadderRoll, OpenEndedRoll } from "../../dice/ladder-roll";
import type { Person } from "../../documents/actor";
import { write } from "../../documents/write";
import { ACTOR_MODELS, ITEM_MODELS } from "../../models";
import type { Card, CardData } from "../../models/cards";
import { packItems } from "../../platform/compendia";
import { rollMode } from "../../platform/generations";
import { schemaField } from "../../platform/schema";
import { NOBODY, plainAttack, planAttack } from "../../rules/combat/plan-attack";
import { sureWeapon } from "../../rules/combat/weapons";
import { blowOf } from "../../rules/core/blow";
import { keysOf } from "../../rules/core/keys";
import { DEFAULT_SETTINGS } from "../../rules/core/rulesets";
import { term } from "../../rules/core/terms";
import { aimedAt, applyRow, cardDataOf, undoRow } from "../attack";
import { createItem } from "../building";
import { checkEffects, checkTokenBar, checkTracker } from "./core-checks";
import { checkLock } from "./lock-check";
import { checkDistances, checkFlight, checkWalls } from "./map-checks";
import { eventually, expectThat, scratchActor, scratchPerson, scratchTwins } from "./scratch";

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

/** A blank character's. */
const LIFE = 26;

async function withSheet(
  document: Actor.Implementation | Item.Implementation,
  use: (root: HTMLElement) => unknown,
): Promise<void> {
  const { sheet } = document;
  const modern = sheet instanceof foundry.applications.api.ApplicationV2;
  expectThat(`${document.type} sheet`, modern, true);
  if (!modern) return;
  try {
    await sheet.render({ force: true });
    // Out of the way of the Cancel button.
    sheet.setPosition({ left: 0 });
    expectThat(`${document.type} .sheet-body`, sheet.element.querySelector(".sheet-body") !== null, true);
    await use(sheet.element);
  } finally {
    await sheet.close();
  }
}

async function openTab(root: HTMLElement, tab: string): Promise<void> {
  root.querySelector<HTMLElement>(`[data-command=tab][data-key=${tab}]`)?.click();
  await eventually(`[data-pane=${tab}]`, () => root.querySelector(`[data-pane=${tab}]`) !== null, true);
}

function checkNames(document: Actor.Implementation | Item.Implementation, root: HTMLElement): void {
  for (const control of root.querySelectorAll('[name^="system."]')) {
    const path = String(control.getAttribute("name")).slice("system.".length);
    expectThat(`${document.type} schema ${path}`, schemaField(document, path) !== undefined, true);
  }
}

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

function iconsOf(actor: Person): string {
  return [...actor.statuses].sort().join();
}

async function applyAndUndo(target: Person, bystanders: readonly Person[]): Promise<void> {
  const card = await hit(await scratchPerson(), target);
  await Promise.all([applyRow(attackOn(card), target.uuid, "blow"), applyRow(attackOn(card), target.uuid, "blow")]);
  expectThat("life.value, applied", target.system.life.value, LIFE - DAMAGE);
  for (const other of bystanders) expectThat(`life.value of ${other.uuid}`, other.system.life.value, LIFE);
  await undoRow(attackOn(card), target.uuid, "blow");
  expectThat("life.value, undone", target.system.life.value, LIFE);
  expectThat("receipts.length", target.system.receipts.length, 0);
}

export const CHECKS = {
  async sheets(): Promise<void> {
    const holder = await scratchPerson();
    expectThat("starting skills", holder.itemsOf("skill").length > 0, true);
    for (const type of keysOf(ITEM_MODELS)) {
      const item = await createItem(holder, { name: holder.name, type });
      expectThat(`${type} item`, item?.type, type);
      if (item) await withSheet(item, (root) => checkNames(item, root));
    }
    await withSheet(holder, async (root) => {
      for (const tab of ["traits", "gear", "divine", "story", "play"]) {
        await openTab(root, tab);
        checkNames(holder, root);
      }
    });
    for (const type of keysOf(ACTOR_MODELS)) {
      const actor = await scratchActor(type);
      await withSheet(actor, (root) => checkNames(actor, root));
    }
  },

  async form(): Promise<void> {
    const actor = await scratchPerson();
    await withSheet(actor, async (root) => {
      const input = root.querySelector<HTMLInputElement>('[name="system.attributes.strength.value"]');
      if (input) input.value = "4";
      input?.dispatchEvent(new Event("change", { bubbles: true }));
      await eventually("attributes.strength.value", () => actor.system.attributes.strength.value, 4);
      expectThat("life.value, kept full", actor.system.life.value, LIFE + 8);
    });
  },

  async keys(): Promise<void> {
    await withSheet(await scratchPerson(), (root) => {
      const figure = root.querySelector<HTMLElement>(".explained");
      figure?.focus();
      const press = (type: string): boolean | undefined =>
        figure?.dispatchEvent(new KeyboardEvent(type, { key: "Tab", code: "Tab", bubbles: true, cancelable: true }));
      const isLeft = press("keydown");
      press("keyup");
      expectThat("Tab on a figure, left to the browser", isLeft, true);
    });
  },

  async editor(): Promise<void> {
    const actor = await scratchPerson();
    const typed = foundry.utils.randomID();
    await withSheet(actor, async (root) => {
      const find = (inside: string): HTMLElement | null =>
        root.querySelector(`prose-mirror[name="system.description"]${inside}`);
      const open = (): HTMLElement | null => find('.active [contenteditable="true"]');
      await openTab(root, "story");
      find(" button.toggle")?.click();
      await eventually("an open editor", () => open() !== null, true);
      const editor = open();
      editor?.append(typed);
      await actor.update({ name: typed });
      await eventually("the name, redrawn", () => root.querySelector<HTMLInputElement>('[name="name"]')?.value, typed);
      for (const tab of ["gear", "story"]) await openTab(root, tab);
      expectThat("the same editor", open() === editor, true);
      expectThat("the editor's text", editor?.textContent?.includes(typed), true);
    });
    await eventually("description, saved on closing", () => actor.system.description.includes(typed), true);
  },

  async drop(): Promise<void> {
    const [actor, [gun]] = [await scratchPerson(), await packItems("guns")];
    await withSheet(actor, async (root) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: gun?.uuid }));
      root
        .querySelector(".pane")
        ?.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
      await eventually("weapons", () => actor.itemsOf("weapon").length, 1);
    });
  },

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
    const card = await hit(await scratchPerson(), target, LIFE + 5 + 1);
    await applyRow(attackOn(card), target.uuid, "blow");
    await eventually(
      "Life, armour and icons, applied",
      () => state(target),
      "-1 1 unisystem-badlyWounded,unisystem-owesTest",
    );
    for (const other of [base, ...others])
      expectThat(`Life, armour and icons of ${other.uuid}`, state(other), `${LIFE} 0`);
    await undoRow(attackOn(card), target.uuid, "blow");
    await eventually("Life, armour and icons, undone", () => state(target), `${LIFE} 1`);
  },

  effects: checkEffects,
  tracker: checkTracker,
  tokenBar: checkTokenBar,
  lock: checkLock,
  distances: checkDistances,
  walls: checkWalls,
  flight: checkFlight,

  async sight(): Promise<void> {
    const [placed] = (await scratchTwins("character")).twins;
    expectThat("token.sight.enabled", placed?.token?.sight.enabled, true);
    expectThat("token.lockRotation", placed?.token?.lockRotation, true);
    const crew = (await game.packs.get("unisystem.crew")?.getDocuments()) ?? [];
    const seeing = crew.filter(
      (member) => member instanceof Actor.implementation && member.prototypeToken.sight.enabled,
    );
    expectThat("members of the crew with sight", seeing.length, Math.max(crew.length, 1));
  },

  async bar(): Promise<void> {
    const [actor] = (await scratchTwins()).twins;
    await actor?.modifyTokenAttribute("life", -(LIFE + 4), true, true);
    expectThat("bar1.value", actor?.token?.getBarAttribute("bar1")?.value, -4);
  },

  async statuses(): Promise<void> {
    const actor = await scratchPerson();
    const icons = (): string => iconsOf(actor);
    await write(actor, { "life.value": 1, aiming: true });
    await eventually("statuses", icons, "unisystem-aiming,unisystem-badlyWounded");
    await write(actor, { "life.value": LIFE, aiming: false });
    await eventually("statuses, cleared", icons, "");
    for (const status of ["dead", "unconscious"]) await actor.toggleStatusEffect(status, { active: true });
    expectThat("core statuses", icons(), "dead,unconscious");
  },

  async packs(): Promise<void> {
    const packs = game.packs.filter(({ collection }) => collection.startsWith("unisystem."));
    expectThat("packs", packs.length > 0, true);
    for (const pack of packs) {
      const [listed, loaded] = [await pack.getIndex(), await pack.getDocuments()];
      expectThat(`${pack.collection} is empty`, listed.size === 0, false);
      expectThat(`${pack.collection} entries`, loaded.length, listed.size);
    }
  },
};

import { GHOUL, MARIT } from "../play/write-ups.ts";
import { GIANT, GODDESS, HEAVY, HERO, WELL } from "./table.ts";

const LONG = "Her Most Serene Excellency Wilhelmina-Konstantina of the Outer Moons";

// Controls are found by their commands and not their labels, so that the tour works in any language.
const command = (within, name, key) =>
  within.locator(`[data-command=${name}]${key ? `[data-key="${key}"]` : ""}`).first();
const submit = (gm) => gm.dialog.locator("[type=submit]").click();

/** What an item is called in the tour's language. */
const shownName = (gm, actor, item) => gm.run(([a, i]) => who(a).items.getName(i).label, [actor, item]);

const giveEffects = (gm, name, keys) =>
  gm.run(
    async ([actor, effects]) => {
      for (const effect of effects) await game.system.api.addEffect({ targets: who(actor), effect });
    },
    [name, keys],
  );

async function dialog(gm, show, name, opener) {
  await opener.click();
  await show(name, gm.dialog);
  await gm.dialog.locator("[type=submit]").press("Escape");
}

async function tabs(sheet, show, name, keys) {
  for (const key of keys) {
    await command(sheet, "tab", key).click();
    await sheet.locator(`[data-pane=${key}]`).waitFor();
    await show(`${name}-${key}`, sheet);
  }
}

/** Each tour opens a family of views, and calls `show(name, locator)` on every one. */
export const TOURS = {
  async characters(gm, show) {
    await gm.give(HERO, "qualities:Pacifism (No Killing)", "guns:Plasma Gun");
    await gm.update(HERO, { system: { age: 52, aiming: true, life: { value: 9 } } });
    await giveEffects(gm, HERO, ["fury", "breakdown"]);
    const sheet = await gm.sheet(HERO);
    await tabs(sheet, show, "character", ["traits", "gear", "growth", "story", "play"]);
    await command(sheet, "mode").click();
    await sheet.locator(".budget").waitFor();
    await tabs(sheet, show, "editing", ["play", "traits"]);
    await gm.closeWindows();

    await gm.set("ruleset", "classic");
    await gm.run(
      async ([name, long]) => {
        const weapons = Array.from({ length: 100 }, (_, index) => ({
          name: `${long} ${index}`,
          type: "weapon",
          system: { base: 120, rounds: { max: 1000 } },
        }));
        await who(name).createEmbeddedDocuments("Item", weapons);
        await who(name).update({ name: long, "system.attributes.strength.value": 87, "system.flux.max": 0 });
      },
      [GODDESS, LONG],
    );
    await gm.update(LONG, { system: { role: LONG, home: LONG, drama: { value: 69 } } });
    const goddess = await gm.sheet(LONG);
    await tabs(goddess, show, "crowded", ["play", "divine"]);
    await command(goddess, "mode").click();
    await goddess.locator(".percents").waitFor();
    await show("divine-editing", goddess);
    await gm.closeWindows();

    await gm.set("ruleset", "firefly");
    await gm.update("Thug", { "system.quick": true });
    await show("quick", await gm.sheet("Thug 1"));
  },

  async choosing(gm, show) {
    await gm.run(() => Actor.create({ name: "Newcomer", type: "character" }).then(() => null));
    const sheet = await gm.sheet("Newcomer");
    await show("roles", sheet);
    await command(sheet, "takeRole", "gunHand").click();
    await sheet.locator(".account .exact").nth(2).waitFor();
    await command(sheet, "mode").click();
    await sheet.locator(".budget").waitFor({ state: "detached" });
    for (const list of [".skills", ".arms"]) await command(sheet.locator(list).first(), "unfold").click();
    await sheet.locator(".unfolded").nth(1).waitFor();
    await show("unfolded", sheet);
    await command(sheet, "showItem").click();
    await command(sheet, "tab", "traits").click();
    await dialog(gm, show, "qualities", command(sheet, "pick", "quality"));
    await gm.closeWindows();
    await show("item-card", gm.page.locator(".chat-message:has(.item-card)"));
  },

  async others(gm, show) {
    await gm.run(async (name) => {
      const truck = await Actor.create(game.actors.fromCompendium(await entry("vehicles:Gun Truck")));
      await truck.update({ system: { crew: [who(name).uuid], pilot: who(name).uuid } });
      await who("Second Helping").update({ system: { costs: [{ name: "Fuel", amount: 30, per: "day" }], debt: 40 } });
    }, HERO);
    for (const [view, name] of [
      ["vehicle", "Gun Truck"],
      ["ship", "Second Helping"],
      ["place", WELL],
    ]) {
      await show(view, await gm.sheet(name));
      await gm.closeWindows();
    }
    for (const path of [
      "guns:Assault Rifle",
      "hand-weapons:Sword",
      "armour:Chain",
      "skills:Guns",
      "qualities:Attractiveness",
      "ranks:Divine Rank 2",
      "powers:Lance of Embers",
    ]) {
      const id = await gm.run(
        async (each) => (await (await Item.create(game.items.fromCompendium(await entry(each)))).sheet.render(true)).id,
        path,
      );
      await show(`item-${path.split(":")[0]}`, gm.page.locator(`[id="${id}"]`));
      await gm.closeWindows();
    }
    await gm.run(async () => {
      await (await game.packs.get("unisystem.gear").getDocuments())[0].sheet.render(true);
    });
    await show("item-gear-locked", gm.page.locator(".unisystem-sheet"));
    await gm.closeWindows();
    await gm.update(HEAVY, { "system.life.value": 3, "system.stun": 2 });
    await giveEffects(gm, HEAVY, ["breakdown"]);
    await gm.run(() => game.system.api.openParty());
    await show("party", gm.page.locator(".unisystem-party"));
  },

  async creatures(gm, show) {
    const picker = gm.page.locator(".scene-picker");
    await picker.locator("select").selectOption("practiceOutbreak");
    await picker.locator(".offer button").click();
    await picker.locator(".offer").waitFor({ state: "detached" });
    const sheet = await gm.sheet("Shambler 1");
    await show("creature", sheet);
    await command(sheet, "fear").click();
    await gm.closeWindows();
    const request = gm.page.locator(".chat-message:has(.request-card)");
    await gm.dice(2);
    await command(request, "answer").click();
    await command(request, "undo").waitFor();
    await show("fear", request);
    const id = await gm.run(async () => (await who("Shambler 1").items.getName("Fearsome").sheet.render(true)).id);
    await show("item-trait", gm.page.locator(`[id="${id}"]`));
  },

  async goods(gm, show) {
    await gm.update(HERO, { "system.credits": 120 });
    await gm.run(async () => {
      await who("Thug 1").toggleStatusEffect("dead");
    });
    await gm.click("Target Thug 1");
    const sheet = await gm.sheet(HERO);
    await command(sheet, "tab", "gear").click();
    await dialog(gm, show, "loot", command(sheet, "loot"));
    await dialog(gm, show, "shop", command(sheet, "pick", "weapon"));
    await command(sheet, "give").click();
    await gm.dialog.locator("[name=amount]").fill("20");
    await show("give", gm.dialog);
    await submit(gm);
    await gm.page.locator(".handover-card [data-command=undo]").first().waitFor();
    await show("handover", gm.page.locator("[data-message-id]:has(.handover-card)").first());
    await dialog(gm, show, "bill", command(sheet, "payBill"));
    await sheet.locator(".books summary").click();
    await show("gear", sheet);
    await gm.closeWindows();
    await gm.run(() => game.system.api.openParty());
    await command(gm.page.locator(".unisystem-party"), "pay").click();
    await gm.dialog.locator("[name=sum]").fill("1001");
    await show("pay", gm.dialog);
    await submit(gm);
    await gm.page.locator(".award-card .term").first().waitFor();
    await gm.page.locator(".unisystem-dialog").waitFor({ state: "detached" });
    await show("paid", gm.page.locator("[data-message-id]:has(.award-card)").first());
  },

  async dialogs(gm, show) {
    await gm.run(() => game.system.api.openParty());
    for (const name of ["request", "award", "endEpisode", "addMember"])
      await dialog(gm, show, name, command(gm.page.locator(".unisystem-party"), name));
    await gm.closeWindows();
    await dialog(gm, show, "quick-npc", command(gm.page, "quickNpc"));
    await command(gm.page, "import").click();
    await gm.dialog.locator("[type=file]").setInputFiles(["test/fixtures/synthetic-flat.json", "package.json"]);
    await gm.dialog.locator("summary").click();
    await show("import", gm.dialog);
    await submit(gm);
    await gm.page.locator(".unisystem-dialog:not(:has([type=file])) .imported").first().waitFor();
    await show("import-report", gm.dialog);
    await gm.closeWindows();
    await command(gm.page, "paste").click();
    await gm.dialog.locator("textarea").fill(`${MARIT}\n\n${GHOUL}`);
    await gm.dialog.locator(".imported").first().waitFor();
    await show("paste", gm.dialog);
    await gm.closeWindows();

    for (const name of ["Thug 1", "Thug 2"])
      await gm.page.locator(`[data-token-name="${name}"] [aria-pressed]`).first().click();
    const sheet = await gm.sheet(HEAVY);
    await dialog(gm, show, "attack", gm.weapon(sheet, await shownName(gm, HEAVY, "Assault Rifle")));
    await dialog(gm, show, "test", command(sheet, "attribute", "willpower"));
    await dialog(gm, show, "picker", command(sheet, "pick", "weapon"));
    await dialog(gm, show, "twist", command(sheet, "drama", "plotTwist"));
    await command(sheet, "mode").click();
    await dialog(gm, show, "confirm", command(sheet, "remove"));
    await gm.closeWindows();

    const god = await gm.sheet(GIANT);
    await command(god, "tab", "divine").click();
    await dialog(gm, show, "tap", command(god, "tap"));
    await command(god, "convert").click();
    await gm.dialog.locator("input").fill("99");
    await submit(gm);
    await gm.problem.waitFor();
    await show("refused", gm.dialog);
  },

  async calledShots(gm, show) {
    await gm.page.locator('[data-token-name="Thug 1"] [aria-pressed]').first().click();
    for (const ruleset of ["classic", "cinematic"]) {
      await gm.run((key) => game.settings.set("unisystem", "ruleset", key), ruleset);
      await gm.weapon(await gm.sheet(HERO), await shownName(gm, HERO, "Knife")).click();
      await gm.dialog.locator("[name=location]:checked").press("ArrowDown");
      await gm.dialog.locator(".called:not([data-part=body])").waitFor();
      await show(ruleset, gm.dialog);
      await gm.closeWindows();
    }
    // The fullest that a shipped character's dialog gets.
    await gm.set("ruleset", "classic");
    await gm.give(HERO, "guns:Assault Rifle");
    await giveEffects(gm, HERO, ["frightened"]);
    await gm.weapon(await gm.sheet(HERO), await shownName(gm, HERO, "Assault Rifle")).click();
    await gm.dialog.locator(".called").waitFor();
    await show("automatic", gm.dialog);
    await gm.dialog.locator("[name=suppress]").check();
    await gm.dialog.locator(".called").waitFor({ state: "detached" });
    await show("suppressing", gm.dialog);
  },

  async selfTest(gm, show) {
    await gm.page.getByRole("tab").last().click();
    await gm.button(await gm.run(() => game.i18n.localize("UNISYSTEM.SelfTest.open"))).click();
    await show("start", gm.dialog);
    await submit(gm);
    await gm.page.locator(".findings").first().waitFor({ timeout: 60_000 });
    await show("report", gm.dialog);
  },

  async strangers(gm, show, sit) {
    const player = await sit({ user: "player" });
    await gm.dice(8);
    const id = await (
      await gm.shoot("Thug 1", "smallPistol", { targets: [HERO, HEAVY] })
    ).getAttribute("data-message-id");
    await show("card", player.message(id));
    await show("limited", await player.sheet(WELL));
    await gm.update(HEAVY, { [`ownership.${await player.run(() => game.user.id)}`]: 2 });
    await player.page.waitForFunction((name) => who(name).visible, HEAVY);
    await show("observed", await player.sheet(HEAVY));
  },

  async aftermath(gm, show) {
    await gm.dice(1);
    const shot = await gm.shoot(HERO, "pistol", { targets: ["Thug 1"] });
    await command(shot, "apply").click();
    await command(shot, "undo").waitFor();
    await command(shot, "spend", "heroicFeat").click();
    await command(shot, "update").waitFor();
    await show("changed", shot);

    await gm.run((name) => game.system.api.applyDamage({ targets: who(name), amount: 52 }).then(() => null), HERO);
    await command(gm.lastMessage, "woundTest").waitFor();
    await show("owed-card", gm.lastMessage);
    const token = gm.page.locator(`[data-token-name="${HERO}"]`);
    await command(token, "woundTest").waitFor();
    await show("owed-token", token);
    await gm.run(() => game.system.api.openParty());
    await show("owed-party", gm.page.locator(".unisystem-party"));
    await gm.closeWindows();
    const sheet = await gm.sheet(HERO);
    await show("owed-sheet", sheet);
    await command(sheet, "drama", "imOk").click();
    await show("healed", gm.page.locator(".chat-message:has(.care-card)"));
    await gm.closeWindows();

    await gm.dice(5);
    const key = await gm.run(
      (name) => who(name).items.find(({ system }) => system.kind === "drain").system.key,
      GODDESS,
    );
    await show("drain", await gm.shoot(GODDESS, key, { targets: [GIANT] }));
  },

  async healing(gm, show) {
    await gm.give(HERO, "gear:First Aid Kit", "powers:Mending Touch", "guns:Plastic Pistol");
    await gm.update(HERO, { system: { life: { value: 12 }, stun: 2 } });
    await giveEffects(gm, HERO, ["breakdown"]);
    await gm.dice(9);
    const sheet = await gm.sheet(HERO);
    await command(sheet, "treat").click();
    await show("treat", gm.dialog);
    await submit(gm);
    const cards = gm.page.locator(".chat-message:has(.care-card)");
    await gm.page.locator(".care-card").waitFor();
    await gm.closeWindows();
    await show("treatment", cards);
    await gm.run(() => game.system.api.openParty());
    const panel = gm.page.locator(".unisystem-party");
    await dialog(gm, show, "damage-or-heal", command(panel, "damageOrHeal"));
    await command(panel, "rest").click();
    await show("rest", gm.dialog);
    await submit(gm);
    await command(cards.nth(1), "undo").waitFor();
    await gm.closeWindows();
    await show("rested", cards.nth(1));
  },

  async effects(gm, show) {
    const id = await gm.run(
      async () =>
        (await (await Item.create(game.items.fromCompendium(await entry("effects:Poisoned")))).sheet.render(true)).id,
    );
    await show("item", gm.page.locator(`[id="${id}"]`));
    await gm.closeWindows();
    await giveEffects(gm, HERO, ["stimmed", "burning", "infected"]);
    await show("sheet", await gm.sheet(HERO));
    await gm.closeWindows();
    await gm.run(() => game.system.api.openParty());
    const panel = gm.page.locator(".unisystem-party");
    await show("party", panel);
    await command(panel, "passTime").click();
    await gm.dialog.locator("[name=minutes]").fill("10");
    await show("time", gm.dialog);
    await submit(gm);
    await gm.page.locator(".unisystem-dialog").waitFor({ state: "detached" });
    await gm.closeWindows();
    await show("card", gm.page.locator(".chat-message:has(.effects-card)").last());
  },

  async tasks(gm, show) {
    await gm.run(() =>
      game.system.api.startTask({ title: "The vault", skill: "int computers, str str", goal: 10, rounds: 4 }),
    );
    const card = gm.page.locator(".chat-message:has(.task-card)").last();
    await show("card", card);
    for (const fold of [".manage", ".others"]) await card.locator(`${fold} > summary`).first().click();
    await show("unfolded", card);
    await command(card, "taskRoll").click();
    await card.locator(".reply.gist").waitFor();
    await show("answered", card);
    await gm.run(
      (name) => game.system.api.startChase({ quarry: who("Thug 1"), pursuers: who(name) }).then(() => null),
      HERO,
    );
    await card.locator(".track").waitFor();
    await show("chase", card);
    await gm.run(() => game.system.api.openParty());
    const panel = gm.page.locator(".unisystem-party");
    await show("party", panel);
    for (const name of ["startTask", "startChase"]) await dialog(gm, show, name, command(panel, name));
  },

  async hordes(gm, show) {
    await gm.give(HERO, "explosives:Grenade");
    await gm.page.locator(`[data-token-name="${HEAVY}"] [aria-pressed]`).first().click();
    await gm.weapon(await gm.sheet(HERO), await shownName(gm, HERO, "Grenade")).click();
    await gm.dialog.locator(".alarm").waitFor();
    await show("throw", gm.dialog);
    await gm.dice(2);
    await submit(gm);
    await show("explosion", gm.page.locator(".chat-message:has(.landing)"));
    await gm.closeWindows();
    await gm.page.locator(`[data-token-name="${HEAVY}"] [aria-pressed]`).first().click();
    await gm.dice(9);
    await gm.run(() => game.system.api.hordeTurn({ actors: ["Thug 1", "Thug 2", "Thug 3"].map(who) }).then(() => null));
    const volley = gm.page.locator(".chat-message:has(.volley-card)");
    await show("turn", volley);
    await gm.dice(1);
    await command(volley, "defendVictim").click();
    await volley.locator(".reply").first().waitFor({ state: "attached" });
    await show("defended", volley);
    await giveEffects(gm, HERO, ["grappled"]);
    await gm.page.locator(`[data-token-name="${HERO}"] [aria-pressed]`).nth(1).click();
    await show("held", gm.page.locator(".unisystem-bar"));
  },

  async houseRules(gm, show) {
    await gm.set("ruleset", "classic");
    await gm.page.getByRole("tab").last().click();
    await gm.button(await gm.run(() => game.i18n.localize("UNISYSTEM.HouseRules.title"))).click();
    await show("game", gm.dialog);
    for (const [index, heading] of (await gm.dialog.locator("summary").all()).slice(1).entries()) {
      await heading.click();
      await show(`section-${index}`, gm.dialog);
    }
  },

  async magic(gm, show) {
    const powers = [
      { name: "Hex", system: { powerLevel: 4, base: 10, resist: { first: "willpower" } } },
      { name: "Flame", system: { way: "invocation", art: 3, essenceEach: 1, base: 3 } },
      { name: "Shove", system: { way: "seer", kind: "psionic", art: 2, level: 3, base: 2 } },
      { name: "Grace", system: { way: "miracle", kind: "harmless", cost: 5, gives: "stimmed" } },
    ].map((power) => ({ ...power, type: "power" }));
    await gm.run(
      ([name, items]) =>
        who(name)
          .createEmbeddedDocuments("Item", items)
          .then(() => null),
      [HERO, powers],
    );
    await gm.page.locator('[data-token-name="Thug 1"] [aria-pressed]').first().click();
    const sheet = await gm.sheet(HERO);
    await dialog(gm, show, "spell", gm.weapon(sheet, "Hex"));
    await dialog(gm, show, "invocation", gm.weapon(sheet, "Flame"));
    await gm.dice(8, 7);
    const misfired = await gm.shoot(HERO, "Hex", { targets: ["Thug 1"] });
    await gm.weapon(sheet, "Grace").scrollIntoViewIfNeeded();
    await show("caster", sheet);
    await gm.closeWindows();
    await show("misfired", misfired);
    for (const { name } of powers.slice(0, 3)) {
      const id = await gm.run(async ([a, i]) => (await who(a).items.getName(i).sheet.render(true)).id, [HERO, name]);
      await show(`item-${name}`, gm.page.locator(`[id="${id}"]`));
      await gm.closeWindows();
    }
  },

  async patrons(gm, show) {
    await gm.update(GODDESS, { "system.sources": [{ name: LONG, flux: 2 }] });
    await gm.update(WELL, { system: { patron: await gm.run((name) => who(name).uuid, GODDESS), tribute: 3 } });
    await show("place", await gm.sheet(WELL));
    await gm.closeWindows();
    const sheet = await gm.sheet(GODDESS);
    await command(sheet, "tab", "divine").click();
    await command(sheet, "mode").click();
    await command(sheet, "addSource").waitFor();
    await sheet.locator(".income .sum").scrollIntoViewIfNeeded();
    await show("sources", sheet);
    await gm.closeWindows();
    const scene = await gm.run((name) => game.scenes.find(({ tokens }) => tokens.getName(name)).id, GODDESS);
    await gm.page.locator(".scene-picker select").selectOption(scene);
    await gm.page.locator(`[data-token-name="${GODDESS}"] [aria-pressed]`).nth(1).click();
    await show("bar", gm.page.locator(".unisystem-bar"));
  },

  async cards(gm, show) {
    await show("welcome", gm.lastMessage);
    await gm.run(
      (long) =>
        who("Thug 2")
          .token.update({ name: long })
          .then(() => null),
      LONG,
    );
    await gm.dice(7);
    const volley = await gm.shoot(HERO, "pistol", { targets: ["Thug 1", LONG], shots: 2 });
    await show("volley", volley);
    for (const name of ["targets", "override"]) await dialog(gm, show, name, command(volley, name));
    await command(volley, "apply").click();
    await volley.locator(".tested").first().waitFor();
    await show("applied", volley);
    await gm.dice(1);
    await command(volley, "defend").click();
    await volley.locator(".target").last().locator(".chip").nth(1).waitFor();
    await show("dodge", volley);
    await volley.locator("> .message-content .fold > summary").click();
    await show("replies", volley);

    await gm.dice(10);
    const blow = await gm.shoot(GIANT, "Quarry Maul", { targets: [GODDESS] });
    await command(blow, "flight").click();
    await gm.dialog.locator("[name=preset-0]").selectOption("window");
    await gm.dialog.locator("[name=gap-0]").fill("3");
    await command(gm.dialog, "addBarrier").click();
    await gm.dialog.locator("[name=preset-1]").selectOption("brick");
    await show("flight", gm.dialog);
    await submit(gm);
    await blow.locator(".flight").waitFor();
    await show("knockback", blow);

    const twist = await gm.run(
      async (name) =>
        (await game.system.api.spendDrama({ actor: who(name), use: "plotTwist", text: "The guard is my cousin." })).id,
      HERO,
    );
    await show("proposal", gm.message(twist));
    await gm.run(() =>
      ChatMessage.create({ content: "[[/test int computers need=4]] [[/test int oops]]" }).then(() => null),
    );
    await show("links", gm.page.locator(".chat-message:has(.unisystem-link)"));
    await gm.page.locator(".unisystem-link").first().click();
    const request = gm.page.locator(".chat-message:has(.request-card)");
    await show("asked", request);
    await command(request, "answer").click();
    await request.locator(".summary").waitFor();
    await show("answered", request);
    await gm.run((name) => game.system.api.rollTest({ actor: who(name), skill: "notice" }).then(() => null), HERO);
    await show("test-card", gm.page.locator(".chat-message:has(.test-card)").last());
    await gm.run(
      (name) => game.system.api.spendDrama({ actor: who(name), use: "righteousFury" }).then(() => null),
      HERO,
    );
    await show("note", gm.page.locator(".chat-message:has(.note-card)").last());
  },
};

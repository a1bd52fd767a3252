/** Someone to hurt, as a linked actor or an unlinked token, and the commands that are given about them. */
import { HERO, openTable } from "./index.ts";

export const THUG = "Thug 1";
export const PATIENTS = [HERO, THUG];

function commandsOf(client, name) {
  const me = () => client.who(name);
  const attempt = (command) => client.load("platform/text").attempt(command);
  const onRow = (command) => (card) =>
    attempt(() =>
      client
        .load("features/attack/apply")
        [command](client.load("chat/parts").attackOn(client.message(card)), me().uuid, "blow"),
    );
  const tests = client.load("features/rolls/wound-tests");
  const { blowOf } = client.load("rules/core/blow");
  return {
    /** A hit that passes armour and waits to be applied. */
    post: (base, more) =>
      client
        .load("features/attack")
        .postDamage("Fall", blowOf({ base, ignoresWorn: true, ignoresNatural: true, ...more }), [me()]),
    hit: (amount, more) => client.api.applyDamage({ targets: [me()], amount, ignoreArmour: true, ...more }),
    apply: onRow("applyRow"),
    update: onRow("updateRow"),
    undo: onRow("undoRow"),
    imOk: () => client.api.spendDrama({ actor: me(), use: "imOk" }),
    undoImOk: (card) => attempt(() => client.load("chat/steps-view").STEP_COMMANDS.undo(client.message(card))),
    roll: (more) => client.api.rollTest({ actor: me(), attribute: "dexterity", ...more }),
    shoot: (more) => client.api.attack({ actor: me(), weapon: "Pistol", targets: [client.who("Thug 2")], ...more }),
    spend: (card, kind, amount) =>
      attempt(() => client.load("features/rolls").spendOnRoll(client.message(card), kind, amount)),
    owed: () => tests.nextTests(me()),
    test: (face, due = tests.nextTests(me())[0]) => {
      client.dice(face);
      return attempt(() => tests.rollWoundTest(me(), due, client.load("rules/core/roll").NO_CHOICES));
    },
    raise: (points) => attempt(() => client.load("features/divine").raiseShield(me(), "external", points)),
    convert: (points) => attempt(() => client.load("features/divine").convert(me(), points)),
    award: (amount) => attempt(() => client.load("features/episode/award-drama").awardDrama([me()], amount)),
    bar: (amount, isChange = true) => client.run(() => me().modifyTokenAttribute("life", amount, isChange, true)),
    toggle: (status) => client.run(() => me().toggleStatusEffect(status)),
  };
}

/**
 * Both have 35 Life, 10 Drama, 5 Luck, 10 flux and a Pistol, and belong to both players. Nobody's tests roll themselves.
 * `as.gm` and the like give commands without waiting; `step` waits for one, and for all that follows from it.
 */
export async function openWith(name, { absent = [], ...options } = {}) {
  const table = await openTable({ latency: 150, ...options });
  const { gm, player, player2, clients, settle } = table;
  const base = name === THUG ? "Thug" : name;
  if (name === THUG) {
    const items = ["Pistol", "Good Luck"].map((item) => gm.who(HERO).items.getName(item).toObject());
    await gm.run(() => gm.who(base).createEmbeddedDocuments("Item", items));
    await gm.set("autoTests", false);
  }
  await gm.update(base, {
    ownership: { [player.id]: 3, [player2.id]: 3 },
    system: { drama: { value: 10 }, flux: { value: 10, max: 10 }, life: { bonus: name === THUG ? 9 : 0 } },
  });
  const as = Object.fromEntries(clients.map((client) => [client.seat, commandsOf(client, name)]));
  for (const seat of absent) table[seat].close();
  await settle();
  table.writes.length = table.queries.length = 0;
  /** The GM, or with none the first player who is there. */
  const witness = () => clients.find((client) => !client.closed);
  const step = async (pending) => {
    const result = await pending;
    await settle();
    return result;
  };
  return {
    ...table,
    as,
    step,
    system: () => witness().who(name).system,
    life: () => witness().who(name).system.life.value,
    down: () => witness().load("documents/ledger").whyDown(witness().who(name)),
    owed: () => as[witness().seat].owed().map(({ test }) => test),
    icons: () => [...witness().who(name).statuses].sort(),
    /** Starts the commands 60 ms apart. */
    race: (...commands) => step(Promise.all(commands.map((command, at) => table.wait(60 * at).then(command)))),
  };
}

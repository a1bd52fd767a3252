import { settle } from "../harness/index.ts";

export * from "../harness/index.ts";

/** What each match says, spaced as it is drawn. */
export const texts = (root, selector) =>
  [...root.querySelectorAll(selector)].map(({ textContent }) => textContent.replaceAll(/\s+/g, " ").trim());

export const state = (client, name) => client.who(name).system;
export const life = (client, name) => state(client, name).life.value;
export const rounds = (client, name, gun) => client.who(name).items.getName(gun).system.rounds.value;
export const statuses = (client, name) => [...client.who(name).statuses].sort((a, b) => a.localeCompare(b));
export const notice = (client) => client.notices.at(-1)?.text;
export const problem = (client) => texts(client.dialog, "[role=alert]").join(" ");
export const log = (client) => client.run(() => document.querySelector(".chat-log"));
export const lastCard = (client) => client.card(client.lastMessage);

/** Runs a task in a client, and waits for all that follows from it. */
export async function act(client, task) {
  const result = await client.run(task);
  await settle();
  return result;
}

export const call = (client, name, options) => act(client, () => client.api[name](options));

export function shoot(client, name, weapon, { targets = [], ...rest } = {}) {
  const options = { actor: client.who(name), weapon, ...rest };
  if (targets.length > 0) options.targets = targets.map((each) => client.who(each));
  return call(client, "attack", options);
}

export const hurt = (client, name, amount, rest) =>
  call(client, "applyDamage", { targets: client.who(name), amount, ...rest });

/** Presses a weapon on its owner's sheet. */
export async function wield(client, name, weapon, options) {
  const sheet = await client.sheet(name);
  await client.click(sheet, new RegExp(`^${weapon} `), options);
}

export async function tab(client, name, label) {
  const sheet = await client.sheet(name);
  await client.click(sheet, label);
  return sheet;
}

export async function party(client) {
  await call(client, "openParty");
  return client.run(() => document.querySelector(".unisystem-party"));
}

export const closeWindows = (client) =>
  act(client, async () => {
    for (const app of foundry.applications.instances.values()) await app.close();
  });

/** "public", "gm", "blind" or "self". */
export function rollMode(client, mode) {
  const select = client.run(() => document.querySelector("#chat select"));
  const { value } = [...select.options].find((option) => option.value.startsWith(mode));
  return client.fill(select.form, "Roll mode", value);
}

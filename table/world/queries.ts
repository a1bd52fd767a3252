/** Both ends of `User#query`. Only JSON travels, and the handler is not told who asks. */
import { CONFIG } from "../client/config.ts";
import { type Answer, type Query, transport } from "./link.ts";

function revive(json: string | undefined): unknown {
  return json === undefined ? undefined : JSON.parse(json);
}

function handlerOf(name: string): (typeof CONFIG.queries)[string] {
  const handler = Object.hasOwn(CONFIG.queries, name) ? CONFIG.queries[name] : undefined;
  if (!handler) throw new Error(`CONFIG.queries has no "${name}".`);
  return handler;
}

export async function answer({ name, json, timeout }: Query): Promise<Answer> {
  try {
    return { json: JSON.stringify(await handlerOf(name)(revive(json), { timeout })) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

/** A timeout ends the wait, but not the handler. */
export async function ask(recipient: string, name: string, data: unknown, timeout?: number): Promise<unknown> {
  handlerOf(name);
  if (!transport().isPresent(recipient)) throw new Error(`The user ${recipient} is not active.`);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<Answer>((resolve) => {
    if (timeout !== undefined) timer = setTimeout(() => resolve({ error: "operation has timed out" }), timeout);
  });
  const reply = await Promise.race([transport().ask({ recipient, name, json: JSON.stringify(data), timeout }), late]);
  clearTimeout(timer);
  if ("error" in reply) throw new Error(reply.error);
  return revive(reply.json);
}

/** The harness's hands inside one client. Loaded afresh for each, so it must import nothing else of the harness. */
import { instances } from "../../table/apps/application.ts";
import { scrollingTexts } from "../../table/client/canvas.ts";
import { readSetting, registeredSettings } from "../../table/client/settings.ts";
import { dispatch } from "../../table/world/dispatch.ts";
import { allTokens, WORLD_NAMES } from "../../table/documents/registry.ts";
import { state } from "../../table/world/link.ts";
import { LIST_KEYS } from "../../table/world/state.ts";

export { controlled, scrollingTexts, targets, viewScene } from "../../table/client/canvas.ts";
export { OWNERSHIP } from "../../table/client/constants.ts";
export { client, USERS } from "../../table/client/options.ts";
export { becomeReady, initialiseWorld, prepareClient } from "../../table/client/startup.ts";
export { chatColumn, renderLog } from "../../table/page/chat.ts";
export { hotbar } from "../../table/page/hotbar.ts";
export { tracker } from "../../table/page/tracker.ts";
export { dispatchPresence } from "../../table/world/dispatch.ts";
export { connect } from "../../table/world/link.ts";
export { answer } from "../../table/world/queries.ts";
export { seed } from "../../table/world/seed.ts";
export { allTokens, state };

const SOURCES = import.meta.glob(["../../src/**/*.ts", "!**/*.d.ts"]);

/** Every module at once, by its path below src. */
export async function loadSystem() {
  await SOURCES["../../src/main.ts"]();
  const modules = new Map();
  for (const [path, load] of Object.entries(SOURCES)) modules.set(path.slice("../../src/".length, -3), await load());
  return modules;
}

export function receive(operation) {
  dispatch(operation, state.plan(operation));
}

export async function closeWindows() {
  for (const app of instances.values()) {
    await app.close();
    // A sheet outlives its window, and would open on this tab in the next test.
    for (const [group, { initial }] of Object.entries(app.constructor.TABS ?? {})) app.tabGroups[group] = initial;
  }
}

function differences(documentName, root) {
  const wanted = new Map((root[LIST_KEYS[documentName]] ?? []).map((source) => [source._id, source]));
  const changed = (source) => JSON.stringify(source) !== JSON.stringify(state.get(documentName, source._id));
  const sources = [...wanted.values()].filter(changed);
  return Object.entries({
    delete: state.all(documentName).filter(({ _id }) => !wanted.has(_id)),
    create: sources.filter(({ _id }) => !state.get(documentName, _id)),
    update: sources.filter(({ _id }) => state.get(documentName, _id)),
  })
    .filter(([, entries]) => entries.length > 0)
    .map(([action, entries]) => ({ action, documentName, entries: structuredClone(entries) }));
}

/** Puts the world back through the ordinary hooks, so that the system forgets what it has indexed. */
export function restore(root, userId) {
  const changes = WORLD_NAMES.flatMap((name) => differences(name, root));
  state.restore(root);
  scrollingTexts.length = 0;
  for (const change of changes) {
    dispatch({ ...change, parent: [], options: {}, userId }, () => {});
    if (change.documentName === "Scene") for (const token of allTokens()) token._resetActor(false);
  }
  // A setting that is deleted goes back to its default, and no hook tells the system so.
  const cleared = changes.find(({ documentName, action }) => documentName === "Setting" && action === "delete");
  for (const { _id } of cleared?.entries ?? []) registeredSettings.get(_id)?.onChange?.(readSetting(_id));
}

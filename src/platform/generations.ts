// Every difference between V13 and V14, and the members that the V13 types lack.

interface V14 {
  settings: { get(scope: "core", key: "messageMode"): string };
  CONST: { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
}

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The user's roll mode, by V14's names. Reading V13's setting on V14 makes private rolls public. */
export function rollMode(): string {
  if (isV14()) return (game.settings as unknown as V14["settings"]).get("core", "messageMode");
  return String(game.settings.get("core", "rollMode")).replace(/roll$/, "");
}

/** On V14 an effect with no duration shows no token icon unless it asks to. */
export function alwaysShown(): { showIcon?: number } {
  return isV14() ? { showIcon: (CONST as unknown as V14["CONST"]).ACTIVE_EFFECT_SHOW_ICON.ALWAYS } : {};
}

/** V13 can copy an item's effects to its holder, where putting the item away would not stop them. */
export function leaveEffectsOnItems(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** V14 ends an effect whose time is up. V13 only counts. */
export function expiresEffects(): boolean {
  return isV14();
}

/** Whether an effect's time is up, and Foundry will do nothing about it. */
export function hasRunOut(effect: ActiveEffect.Implementation): boolean {
  if (expiresEffects()) return false;
  // Rounds cannot be counted outside a combat.
  const { type, remaining } = effect.updateDuration();
  return type !== "none" && typeof remaining === "number" && remaining <= 0;
}

type Application = foundry.applications.api.ApplicationV2.Any;

/** The first application in the detached window that has the focus. Only V14 has such windows. */
export function detachedInFocus(): Application | undefined {
  if (!isV14()) return undefined;
  return [...foundry.applications.instances.values()].find(
    ({ rendered, element }) => rendered && element.ownerDocument !== document && element.ownerDocument.hasFocus(),
  );
}

/** Opens an application in the window where the user is working. */
export function openInFocus(app: Application): Promise<unknown> {
  const parent = detachedInFocus() as { renderChild(child: Application): Promise<unknown> } | undefined;
  return parent ? parent.renderChild(app) : app.render({ force: true });
}

export function redrawMessage(message: ChatMessage.Implementation): Promise<void> {
  return (ui.chat as unknown as { updateMessage(message: unknown): Promise<void> }).updateMessage(message);
}

/** The id of the Level that a token is on. V13 has none. */
export function levelOf(token: TokenDocument): string {
  return isV14() ? (token._source as unknown as { level: string }).level : "";
}

/** Tests a wall's source. On V14 a wall that names no Level is on them all. */
export function isOnLevelOf(token: TokenDocument): (wall: WallDocument["_source"]) => boolean {
  if (!isV14()) return () => true;
  const level = levelOf(token);
  return (wall) => {
    const { levels } = wall as unknown as { levels: string[] };
    return levels.length === 0 || levels.includes(level);
  };
}

/** The types ask for the key's constant name, but it is looked up by its value, which is what maintained systems pass. */
export function isShiftHeld(): boolean {
  return game.keyboard.isModifierActive("Shift" as "SHIFT");
}

interface Pictured {
  background: { src: string };
}

interface Floor {
  scene: Pictured | { levels: (Pictured & { _id: string; name: string })[]; initialLevel: string };
  token: { level?: string };
}

/** The id that V14 gives a scene's first Level. */
const GROUND = "defaultLevel0000";

/** What a new scene of one floor, and each token on it, must say. V14 keeps the picture on a Level. */
export function oneFloor(name: string, src: string): Floor {
  const background = { src };
  if (!isV14()) return { scene: { background }, token: {} };
  return { scene: { levels: [{ _id: GROUND, name, background }], initialLevel: GROUND }, token: { level: GROUND } };
}

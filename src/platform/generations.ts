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

export function redrawMessage(message: ChatMessage.Implementation): Promise<void> {
  return (ui.chat as unknown as { updateMessage(message: unknown): Promise<void> }).updateMessage(message);
}

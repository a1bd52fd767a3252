import type { StatusEffect } from "../client/config.ts";
import { SHOW_ICON } from "../client/constants.ts";
import { i18n, localize } from "../client/i18n.ts";
import { generation } from "../client/options.ts";
import { asData, asDataList, type Data, getProperty, omit, setProperty } from "../data/objects.ts";
import { Document } from "./document.ts";
import { type Duration, durationOf, inUnits, starting } from "./duration.ts";
import type { User } from "./minor.ts";

/** V14's names for V13's numbered modes. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function namedChanges(changes: unknown): Data[] {
  return asDataList(changes).map(({ mode = 2, ...change }) => ({ ...change, type: CHANGE_TYPES[Number(mode)] }));
}

/** A status may be named by a language key or in plain words. */
export function statusName(name: string): string {
  return i18n.has(name) ? localize(name) : name;
}

export function statusEffectData({ id, name, ...rest }: StatusEffect, overlay = false): Data {
  return {
    ...(generation === 14 && { showIcon: SHOW_ICON.ALWAYS }),
    ...omit(rest, "hud"),
    name: statusName(name),
    statuses: [id],
    flags: overlay ? { core: { overlay } } : {},
  };
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;

  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: { expired?: boolean };
  declare statuses: Set<string>;
  declare showIcon?: number;

  /** V14 takes V13's shape on the way in. */
  static override migrateData(data: Data): Data {
    if (generation === 13) return data;
    const timed = { ...data, ...inUnits(data.duration) };
    return data.changes ? { ...omit(timed, "changes"), system: { changes: namedChanges(data.changes) } } : timed;
  }

  get isSuppressed(): boolean {
    return this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  updateDuration(): Duration {
    return durationOf(this._source);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const isTimed = this.updateDuration().type !== "none";
    if (isTimed && this.parent?.documentName === "Actor") this.updateSource(starting(this._source));
    return super._preCreate(data, options, user);
  }

  get showsOnToken(): boolean {
    return this.active && (generation === 14 ? this.showIcon === SHOW_ICON.ALWAYS : this.statuses.size > 0);
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }

  applyTo(actor: { statuses: Set<string> }): void {
    for (const status of this.statuses) actor.statuses.add(status);
    const changes = generation === 14 ? asDataList(asData(this.system).changes) : namedChanges(this._source.changes);
    for (const { key, type, value } of changes) {
      if (type !== "add" && type !== "override") throw new Error("The table applies only add and override changes.");
      const current = getProperty(actor, String(key));
      if (typeof current === "number") setProperty(actor, String(key), Number(value) + (type === "add" ? current : 0));
      else setProperty(actor, String(key), typeof current === "boolean" ? String(value) === "true" : value);
    }
  }
}

// The messages that record an attack: one attack, a volley of them, and the ruling on a knockback.
import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { BANDS, FIRE_MODES } from "../rules/combat/shooting";
import { ATTRIBUTES } from "../rules/core/attributes";
import { BLOW_KINDS, DAMAGE_TYPES } from "../rules/core/blow";
import { DEFAULT_PENALTIES } from "../rules/core/figures";
import { LOCATIONS } from "../rules/core/locations";
import { RULESETS } from "../rules/core/rulesets";
import { TERM_KEYS } from "../rules/core/terms";
import { KINDS_OF_BARRIER } from "../rules/house/barriers";
import { COVERS } from "../rules/map/cover";
import { effectRule, spellField } from "./effects";
import {
  type Schema,
  choice,
  flag,
  group,
  list,
  maybe,
  maybeDecimal,
  maybeWhole,
  point,
  real,
  signed,
  tally,
  text,
} from "./fields";
import { linked, subjects } from "./linked";
import { migrateAttack, migrateVolley } from "./migrations";
import { protectionSchema } from "./receipts";

const { TypeDataModel } = foundry.abstract;

const terms = () => list(group({ key: choice(TERM_KEYS), name: text(), value: tally() }));

/** The fields are described in src/rules/combat/sighting.ts. */
const sighting = () =>
  ({
    yards: maybeDecimal(),
    unit: text(),
    range: choice(BANDS),
    cover: choice(COVERS),
    outOfReach: flag(),
    apart: flag(),
    conditions: list(text()),
    caughtWith: text(),
    unseen: flag(),
    covers: text(),
  }) satisfies Schema;

/** A barrier's material. `wall` is its id on the scene, and is empty for one that the GM put in by hand. */
const wall = () =>
  ({
    preset: choice(KINDS_OF_BARRIER),
    inches: tally(),
    armour: tally(),
    capacity: maybeWhole(),
    wall: text(),
  }) satisfies Schema;

/** The fields are described in src/rules/combat/plan-attack.ts. The demanded grade is kept with the roll. */
const record = () =>
  ({
    ...subjects(),
    /** The UUID of the vehicle whose weapon it is. */
    vehicle: text(),
    name: text(),
    img: text(),
    settings: group({
      ruleset: choice(RULESETS),
      burstBonus: flag(),
      deepWounds: flag(),
      useDrama: flag(),
      allowReturn: flag(),
      knockback: flag(),
      shieldRoundsUp: flag(),
      internalOverflow: flag(),
      // An older card has none, and was rolled with the defaults.
      penalties: group({
        cover: signed(DEFAULT_PENALTIES.cover),
        heavyCover: signed(DEFAULT_PENALTIES.heavyCover),
        furtherAttack: signed(DEFAULT_PENALTIES.furtherAttack),
        furtherDefence: signed(DEFAULT_PENALTIES.furtherDefence),
        head: signed(DEFAULT_PENALTIES.head),
        neck: signed(DEFAULT_PENALTIES.neck),
        heart: signed(DEFAULT_PENALTIES.heart),
        vitals: signed(DEFAULT_PENALTIES.vitals),
        arm: signed(DEFAULT_PENALTIES.arm),
        leg: signed(DEFAULT_PENALTIES.leg),
        knockout: signed(DEFAULT_PENALTIES.knockout),
      }),
    }),
    blow: group({
      kind: choice(BLOW_KINDS),
      damageType: choice(DAMAGE_TYPES),
      base: tally(),
      bonus: tally(),
      perPip: tally(),
      stun: flag(),
      ignoresWorn: flag(),
      ignoresNatural: flag(),
      ignoresWeakSpot: flag(),
      knocksBack: flag(),
      cost: tally(),
      level: tally(),
      drains: choice(ATTRIBUTES),
      gives: text(),
      magical: flag(),
      resistedBy: list(choice(ATTRIBUTES)),
      dispels: text(),
    }),

    /** The weapon, if the GM had yet to approve it. */
    unapproved: maybe({ holder: text(), id: text(), times: tally() }),
    /** The stages of what it gives, as the library had them. */
    effect: list(group(effectRule())),
    boosts: terms(),
    spell: spellField(),
    damageRoll: maybeWhole(),
    mode: choice(FIRE_MODES),
    shots: list(tally()),
    recoil: tally(),
    aim: tally(),
    strength: tally(),
    area: flag(),
    ranged: flag(),
    bands: maybe({ short: tally(), medium: tally(), long: tally() }),
    radius: tally(),
    /** The fields are described in src/rules/combat/explosion.ts. */
    explosion: maybe({
      zones: list(group({ yards: tally(), percent: tally() })),
      direction: tally(),
      bursts: list(
        group({
          at: maybe({ x: real(), y: real() }),
          yards: real(),
          stopped: flag(),
          caught: list(group({ actorUuid: text(), zone: tally() })),
        }),
      ),
    }),
    tokenUuid: text(),
    terms: terms(),
    location: choice(["", ...LOCATIONS]),
    targets: list(
      group({
        actorUuid: text(),
        tokenUuid: text(),
        name: text(),
        shots: tally(),
        terms: terms(),
        location: choice(["", ...LOCATIONS]),
        armourRoll: maybeWhole(),
        protection: maybe(protectionSchema()),
        sighting: maybe(sighting()),
        line: maybe({
          from: point(),
          step: point(),
          girth: real(),
          room: real(),
          walls: list(group({ ...wall(), at: real() })),
        }),
      }),
    ),
  }) satisfies Schema;

const attack = () => ({ ...linked(), ...record() }) satisfies Schema;

export class AttackModel extends TypeDataModel<ReturnType<typeof attack>, ChatMessage.Implementation> {
  static override defineSchema = attack;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateAttack(source));
  }
}

/** `rolls` is how many of the message's rolls are this attack's. They stand in the same order. */
const volley = () =>
  ({
    ...linked(),
    attacks: list(group({ record: group(record()), rolls: tally() })),
    /** A horde's advance. `hidden` is as the token was then. */
    moves: list(group({ tokenUuid: text(), from: point(), to: point(), hidden: flag() })),
    movedBack: flag(),
  }) satisfies Schema;

/** Several attackers' attacks in one message. See src/chat/parts.ts. */
export class VolleyModel extends TypeDataModel<ReturnType<typeof volley>, ChatMessage.Implementation> {
  static override defineSchema = volley;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateVolley(source));
  }
}

const flight = () =>
  ({
    ...linked(),
    die: tally(),
    barriers: list(group({ ...wall(), gap: tally() })),
  }) satisfies Schema;

/** What the GM put in the way of someone who was knocked back. */
export class FlightModel extends TypeDataModel<ReturnType<typeof flight>, ChatMessage.Implementation> {
  static override defineSchema = flight;
}

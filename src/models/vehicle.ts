import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { Changes } from "../platform/paths";
import type { TargetState } from "../rules/combat/resolve-attack";
import { AVERAGE, byAttribute } from "../rules/core/attributes";
import type { Pool } from "../rules/core/pools";
import type { Task } from "../rules/core/roll";
import { KILOS_A_UNIT, SHIP_DRAMA, pilotingTask, vehicleArmour } from "../rules/core/vehicles";
import { byShield } from "../rules/divine/shields";
import type { Ledger } from "../rules/state/ledger";
import { type Down, UNWOUNDED } from "../rules/state/owed";
import { droppedMarks } from "../rules/state/receipts";
import { costList } from "./books";
import { type Schema, flag, group, list, maybeDecimal, signed, tally, text, whole } from "./fields";
import { migrateActor } from "./migrations";
import { lossOf, lossSchema, targetSchema } from "./target";

const vehicle = () =>
  ({
    ...targetSchema(),
    /** Damage capacity. It goes by the name that token bars and hits know. */
    life: group({ ...lossSchema(), max: whole(50) }),
    armour: whole(),
    handling: signed(),
    speed: whole(),
    acceleration: whole(),
    range: whole(),
    toughness: whole(),
    /** In kilograms. 0 sets no limit. */
    payload: whole(),

    isShip: flag(),
    kilosAUnit: whole(KILOS_A_UNIT, 1),
    ship: group({
      structure: whole(AVERAGE),
      size: whole(AVERAGE),
      manoeuvrability: whole(AVERAGE),
      speed: whole(AVERAGE),
    }),
    drama: group({ value: whole(SHIP_DRAMA) }),

    costs: costList(),
    /** The running costs that it could not pay. */
    debt: tally(),
    /** What has been let off its debt, so that undoing a charge does not pay that out. */
    forgiven: tally(),
    /** The time up to which its daily costs have been charged. */
    clock: maybeDecimal(),

    /** Actor UUIDs. */
    crew: list(text()),
    /** Those who have left it. What they rolled for it still counts. */
    formerCrew: list(text()),
    pilot: text(),
    gunner: text(),
    mechanic: text(),
  }) satisfies Schema;

const lifeless = (): Pick<Ledger, "stun" | "shields"> => ({ stun: 0, shields: byShield(() => 0) });

export class VehicleModel extends foundry.abstract.TypeDataModel<ReturnType<typeof vehicle>, Actor.Implementation> {
  static override defineSchema = vehicle;

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateActor(source, false));
  }

  declare life: Pool & { lost: number };

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.life.lost = lossOf("life", this._source.life, this.life.max);
    this.life.value = this.life.max - this.life.lost;
  }

  get down(): Down | null {
    return this.life.value > 0 ? null : "wrecked";
  }

  get piloting(): Task {
    return { ...pilotingTask(this), vehicle: this.parent.uuid };
  }

  get asTarget(): TargetState {
    const { life, receipts, steps } = this;
    const hull = {
      name: "",
      value: vehicleArmour(this),
      dice: { count: 0, faces: 6, multiplier: 1, add: 0 },
      worn: true,
    };
    return {
      ...lifeless(),
      living: false,
      life: life.value,
      scores: byAttribute(() => 0),
      armour: [hull],
      natural: 0,
      receipts,
      steps,
      dropped: [],
    };
  }

  ledger(): Ledger {
    const { life, receipts, steps } = this;
    const pools = {
      ...lifeless(),
      lifeLost: life.lost,
      essenceLost: 0,
      enduranceLost: 0,
      effects: [],
      flux: 0,
      drama: this._source.drama.value,
    };
    return { ...pools, body: null, drained: byAttribute(() => 0), wounds: UNWOUNDED, receipts, steps, dropped: [] };
  }

  /** The changes that store a ledger. */
  store(ledger: Ledger): Changes<VehicleModel["_source"]> {
    const { lifeLost, drama, receipts } = ledger;
    return { "life.lost": lifeLost, "drama.value": drama, receipts: [...receipts], steps: droppedMarks(ledger) };
  }
}

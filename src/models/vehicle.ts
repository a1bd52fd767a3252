import { AVERAGE, byAttribute } from "../rules/core/attributes";
import type { Pool } from "../rules/core/pools";
import { SHIP_DRAMA, vehicleArmour } from "../rules/core/vehicles";
import { byShield } from "../rules/divine/shields";
import type { Ledger } from "../rules/ledger";
import type { Defender } from "../rules/strike";
import { type Schema, flag, group, list, maybeWhole, signed, text, whole } from "./fields";
import { lost, toStored } from "./pools";
import { targetSchema } from "./target";

const vehicle = () =>
  ({
    ...targetSchema(),
    /** Damage capacity. It goes by the name that token bars and hits know. */
    life: group({ value: maybeWhole(), max: whole(50) }),
    armour: whole(),
    handling: signed(),
    speed: whole(),
    acceleration: whole(),
    range: whole(),
    toughness: whole(),

    isShip: flag(),
    ship: group({
      structure: whole(AVERAGE),
      size: whole(AVERAGE),
      manoeuvrability: whole(AVERAGE),
      speed: whole(AVERAGE),
    }),
    drama: group({ value: whole(SHIP_DRAMA) }),

    /** Actor UUIDs. */
    crew: list(text()),
    pilot: text(),
    gunner: text(),
  }) satisfies Schema;

export class VehicleModel extends foundry.abstract.TypeDataModel<ReturnType<typeof vehicle>, Actor.Implementation> {
  static override defineSchema = vehicle;

  declare life: Pool;

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.life.value = this.life.max - lost(this.life.value, this.life.max);
  }

  get defender(): Defender {
    return {
      living: false,
      life: this.life.value,
      stun: 0,
      conscious: true,
      dead: false,
      constitution: 0,
      worn: vehicleArmour(this),
      natural: 0,
      shields: byShield(() => 0),
      defence: null,
      consents: false,
    };
  }

  get ledger(): Ledger {
    return {
      lifeLost: lost(this._source.life.value, this.life.max),
      essenceLost: 0,
      stun: 0,
      shields: byShield(() => 0),
      drained: byAttribute(() => 0),
      receipts: this.receipts,
      forgotten: this.forgotten,
    };
  }

  store({ lifeLost, receipts, forgotten }: Ledger): object {
    return { life: { value: toStored(lifeLost, this.life.max) }, receipts, forgotten };
  }

  get pools(): Record<string, Pool> {
    return { life: this.life };
  }
}

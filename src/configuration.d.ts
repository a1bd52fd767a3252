// Tells the Foundry types about our classes, so that `actor.system` is typed with no cast.
import type { UnisystemActor } from "./documents/actor";
import type { UnisystemItem } from "./documents/item";
import type { PendingDamage } from "./features/attack";
import type { PendingRoll } from "./features/rolls";
import type { ITEM_MODELS, MESSAGE_MODELS } from "./models";
import type { CharacterModel, NpcModel } from "./models/person";
import type { PlaceModel } from "./models/place";
import type { VehicleModel } from "./models/vehicle";
import type { WorldSettings } from "./platform/settings";
import type { Material } from "./rules/house/barriers";
import type { HitReceipt } from "./rules/state/receipts";

type Registered = { [Key in keyof WorldSettings as `unisystem.${Key}`]: WorldSettings[Key] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof UnisystemActor<Actor.SubType>;
    Item: typeof UnisystemItem<Item.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: UnisystemActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: UnisystemItem<SubType>;
  }

  interface DataModelConfig {
    Actor: {
      character: typeof CharacterModel;
      npc: typeof NpcModel;
      place: typeof PlaceModel;
      vehicle: typeof VehicleModel;
    };
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof MESSAGE_MODELS;
  }

  interface FlagConfig {
    ActiveEffect: { unisystem: { icon?: boolean; givenBy?: string } };
    Actor: { unisystem: { selfTest: boolean } };
    ChatMessage: { unisystem: { itemUuid: string; tokenUuid: string } };
    Combat: { unisystem: { selfTest: boolean } };
    Combatant: { unisystem: { blind: boolean; group?: { id: string; dexterity: number | null } } };
    Scene: { unisystem: { selfTest: boolean; material: Material } };
    Wall: { unisystem: { material: Material | null } };
  }

  interface SettingConfig extends Registered {
    /** Whether the tracker has been told, once, to skip the defeated. */
    "unisystem.trackerSet": boolean;
  }

  namespace Hooks {
    interface HookConfig {
      "unisystem.preRoll": (actor: Actor.Implementation, roll: PendingRoll) => boolean | void;
      "unisystem.preCalculateDamage": (actor: Actor.Implementation, damage: PendingDamage) => boolean | void;
      "unisystem.preApplyDamage": (actor: Actor.Implementation, receipt: HitReceipt) => boolean | void;
      "unisystem.damageApplied": (actor: Actor.Implementation, receipt: HitReceipt) => void;
      "unisystem.damageUndone": (actor: Actor.Implementation, receipt: HitReceipt) => void;
      /** Our own: it lets a card open the party panel, which is above it. */
      "unisystem.openParty": () => void;
      /** Our own: a command is waiting for a lock, until the signal is aborted. */
      "unisystem.waiting": (wait: AbortSignal) => void;
    }
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "unisystem.lock": (ticket: Ticket) => Promise<boolean>;
      "unisystem.tryLock": (actor: { uuid: string }) => Promise<boolean>;
      "unisystem.unlock": (ticket: Ticket) => Promise<boolean>;
      "unisystem.locksHeld": (nothing: object) => Promise<Ticket[]>;
    }
  }
}

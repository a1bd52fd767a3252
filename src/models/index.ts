import { AttackModel, FlightModel, VolleyModel } from "./attack-messages";
import { ArmourModel, EffectModel, GearModel, QualityModel, RankModel, SkillModel } from "./items";
import {
  AwardModel,
  CareModel,
  EffectsModel,
  HandoverModel,
  ItemCardModel,
  NoteModel,
  ProposalModel,
  RequestModel,
  TaskModel,
  TestModel,
  WelcomeModel,
} from "./messages";
import { CharacterModel, NpcModel } from "./person";
import { PlaceModel } from "./place";
import { PowerModel } from "./power";
import { VehicleModel } from "./vehicle";
import { WeaponModel } from "./weapon";

export const ACTOR_MODELS = { character: CharacterModel, npc: NpcModel, place: PlaceModel, vehicle: VehicleModel };

export const ITEM_MODELS = {
  skill: SkillModel,
  quality: QualityModel,
  weapon: WeaponModel,
  armour: ArmourModel,
  gear: GearModel,
  power: PowerModel,
  rank: RankModel,
  effect: EffectModel,
};

export const MESSAGE_MODELS = {
  test: TestModel,
  attack: AttackModel,
  volley: VolleyModel,
  note: NoteModel,
  care: CareModel,
  effects: EffectsModel,
  award: AwardModel,
  handover: HandoverModel,
  flight: FlightModel,
  proposal: ProposalModel,
  request: RequestModel,
  task: TaskModel,
  item: ItemCardModel,
  welcome: WelcomeModel,
};

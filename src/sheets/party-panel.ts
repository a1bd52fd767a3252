import type { Person, Vehicle } from "../documents/actor";
import { askTime } from "../features/effects";
import { askAward, askEpisode } from "../features/episode";
import { accountOf } from "../features/experience";
import { askDebt, askPay } from "../features/goods";
import { askDamageOrHeal, askRest } from "../features/healing";
import { SWEEPS, type Sweep, askMember, joinParty, leaveParty, party, partyVehicles, sweep } from "../features/party";
import { askRequest } from "../features/requests";
import { type OwedView, firstOwed, rollOwed } from "../features/rolls";
import { TASK_COMMANDS, type TaskView, askChase, askTask, openTaskViews } from "../features/tasks";
import { settings } from "../platform/settings";
import { actorLabel, attempt, t } from "../platform/text";
import { actorAt, droppedActor, everyActor } from "../platform/world";
import { SHIELDS } from "../rules/divine/shields";
import type { RenderContext, RenderOptions } from "../ui/application";
import { type Click, type Commands, actionsOf, oneOf } from "../ui/commands";
import { asVehicle, personAt } from "../ui/lookup";
import { templatePath } from "../ui/templates";
import { figure } from "../ui/wording";
import { debtText } from "./books-view";
import { CHIP_COMMANDS, type EffectChip, effectChips } from "./effect-chips";
import { meterOf } from "./gauges";
import { LiveSheetMixin } from "./live-sheet";
import { usesEssence } from "./magic-view";
import { type StateView, statesOf } from "./vitals-view";
import { armsOf } from "./weapons-view";

const { ApplicationV2 } = foundry.applications.api;

/** A person's commands, for whoever the clicked row is. */
function forRow(commands: Commands<Person>): Commands<null> {
  return Object.fromEntries(
    Object.entries(commands).map(([name, command]) => [
      name,
      (_: null, click: Click): unknown => command(personAt(click.data.row ?? ""), click),
    ]),
  );
}

const COMMANDS: Commands<null> = {
  open: (_, { data }) => actorAt(data.row ?? "")?.sheet?.render(true),
  woundTest: (_, click) => rollOwed(personAt(click.data.row ?? ""), click),
  award: askAward,
  endEpisode: askEpisode,
  addMember: askMember,
  removeMember: (_, { data }) => leaveParty(data.row ?? ""),
  request: askRequest,
  startTask: askTask,
  startChase: askChase,
  ...TASK_COMMANDS,
  rest: askRest,
  passTime: askTime,
  ...forRow(CHIP_COMMANDS),
  damageOrHeal: askDamageOrHeal,
  pay: askPay,
  payDebt: (_, { data }) => {
    const ship = actorAt(data.row ?? "");
    return ship && askDebt(asVehicle(ship));
  },
  sweep: (_, { data }) => sweep(oneOf(SWEEPS, data.key)),
};

export interface MemberView {
  uuid: string;
  name: string;
  img: string | null;
  life: string;
  meter: number;
  /** Essence and flux, for those who use them. */
  pools: string[];
  states: StateView[];
  owed: OwedView | null;
  chips: EffectChip[];
  /** Weapons, armour and shields. */
  borne: string[];
  drama: number | "—";
  luck: string;
  credits: string;
  debt: { text: string; canPay: boolean } | false;
  experience: number | "—";
}

function vehicleView(actor: Vehicle): MemberView {
  const { life, drama, credits, isShip, down } = actor.system;
  return {
    uuid: actor.uuid,
    name: actorLabel(actor.type, actor.token?.name ?? actor.name),
    img: actor.img,
    life: `${figure(life.value)} / ${life.max}`,
    meter: meterOf(life),
    pools: [],
    states: down ? [{ text: t("Party.wrecked"), grave: true }] : [],
    owed: null,
    chips: [],
    drama: isShip ? drama.value : "—",
    luck: "—",
    borne: [],
    credits: figure(credits),
    debt: actor.system.debt > 0 && { text: debtText(actor), canPay: actor.isOwner && credits > 0 },
    experience: "—",
  };
}

function memberView(actor: Person): MemberView {
  const { life, stun, drama, luck, shields, essence, flux, isDeity } = actor.system;
  const raised = SHIELDS.filter((key) => shields[key] > 0).map((key) => `${t(`Layer.${key}`)} ${shields[key]}`);
  return {
    uuid: actor.uuid,
    name: actorLabel(actor.type, actor.token?.name ?? actor.name),
    img: actor.img,
    life: `${figure(life.value)} / ${life.max}`,
    pools: [
      usesEssence(actor) && `${t("Field.essence")} ${figure(essence.value)} / ${essence.max}`,
      isDeity && `${t("Field.flux")} ${flux.value} / ${flux.max}`,
    ].flatMap((pool) => pool || []),
    meter: meterOf(life),
    states: [...statesOf(actor), ...(stun > 0 ? [{ text: `${t("Field.stunTaken")} ${stun}`, grave: false }] : [])],
    owed: firstOwed(actor),
    chips: effectChips(actor),
    borne: [...armsOf(actor), ...raised],
    credits: figure(actor.system.credits),
    debt: false,
    experience: accountOf(actor).balance.left,
    drama: drama.value,
    luck: luck.max > 0 ? `${luck.value} / ${luck.max}` : "—",
  };
}

interface PartyView extends RenderContext {
  members: MemberView[];
  tasks: TaskView[];
  isGM: boolean;
  useDrama: boolean;
  sweeps: { key: Sweep; name: string; hint: string }[];
}

class PartyPanel extends LiveSheetMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "unisystem-party",
    // In a form, Foundry leaves the keys to the focused button.
    tag: "form",
    classes: ["unisystem", "unisystem-party"],
    window: { title: "UNISYSTEM.Party.title", resizable: true },
    position: { width: 680 },
    actions: actionsOf(() => null, COMMANDS),
  };

  static override PARTS = { panel: { template: templatePath("party") } };

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      void attempt(async () => {
        const actor = await droppedActor(event);
        if (actor) await joinParty(actor);
      });
    });
  }

  protected override async _prepareContext(): Promise<PartyView> {
    const members = party().filter(({ isObserved }) => isObserved);
    const gods = everyActor().some((actor) => actor.isPerson() && actor.system.isDeity);
    const sweeps = SWEEPS.filter((key) => gods || key !== "refillFlux");
    return {
      members: [
        ...members.map(memberView),
        ...partyVehicles()
          .filter(({ isObserved }) => isObserved)
          .map(vehicleView),
      ],
      tasks: openTaskViews(),
      isGM: game.user.isGM,
      useDrama: settings().useDrama,
      sweeps: sweeps.map((key) => ({ key, name: t(`Sweep.${key}.name`), hint: t(`Sweep.${key}.hint`) })),
    };
  }
}

let panel: PartyPanel | undefined;

export async function openParty(): Promise<void> {
  await (panel ??= new PartyPanel()).render({ force: true });
}

export function refreshParty(): void {
  if (panel?.rendered) void panel.render();
}

import type { Person } from "../documents/actor";
import { SWEEPS, party, sweep } from "../documents/gm-controls";
import { settings } from "../platform/settings";
import { t } from "../platform/text";
import { actorAt, everyActor } from "../platform/world";
import { SHIELDS } from "../rules/divine/shields";
import type { RenderOptions } from "./application";
import { type Commands, listen, oneOf } from "./commands";
import { askAward, askRequest } from "./dialogs/on-demand";
import { attackWithSelected } from "./mass-attack";
import { isDivine, meterOf, statesOf } from "./sheets/vitals-view";
import { templatesLoaded, templatePath } from "./templates";
import { figure } from "./wording";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const COMMANDS: Commands<null> = {
  open: (_, { data }) => actorAt(data.row ?? "")?.sheet?.render(true),
  award: askAward,
  request: askRequest,
  attackWithSelected,
  sweep: (_, { data }) => sweep(oneOf(SWEEPS, data.key)),
};

function memberView(actor: Person): object {
  const { life, stun, drama, luck, shields } = actor.system;
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    life: `${figure(life.value)} / ${life.max}`,
    meter: meterOf(life),
    states: [...statesOf(actor), ...(stun > 0 ? [{ text: `${t("Field.stunTaken")} ${stun}` }] : [])],
    drama: drama.value,
    luck: luck.max > 0 ? `${luck.value} / ${luck.max}` : "—",
    shields: SHIELDS.filter((key) => shields[key] > 0).map((key) => `${t(`Layer.${key}`)} ${shields[key]}`),
  };
}

class PartyPanel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "unisystem-party",
    // In a form, Foundry leaves the keys to the focused button.
    tag: "form",
    classes: ["unisystem", "unisystem-party"],
    window: { title: "UNISYSTEM.Party.title", resizable: true },
    position: { width: 620 },
  };

  static override PARTS = { panel: { template: templatePath("party"), scrollable: [".pane"] } };

  protected override async _prepareContext(): Promise<object> {
    await templatesLoaded();
    const members = party().filter(({ isObserved }) => isObserved);
    const gods = everyActor().some((actor) => actor.isPerson() && isDivine(actor));
    const sweeps = SWEEPS.filter((key) => gods || key !== "refillFlux");
    return {
      uid: this.id,
      members: members.map(memberView),
      isGM: game.user.isGM,
      useDrama: settings().useDrama,
      divine: members.some(isDivine),
      sweeps: sweeps.map((key) => ({ key, name: t(`Sweep.${key}.name`), hint: t(`Sweep.${key}.hint`) })),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listen(this.element, () => null, COMMANDS);
  }
}

let panel: PartyPanel | undefined;

export async function openParty(): Promise<void> {
  await (panel ??= new PartyPanel()).render({ force: true });
}

export function refreshParty(): void {
  if (panel?.rendered) void panel.render();
}

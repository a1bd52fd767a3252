// Actors as the choices of a list, and the question of which token a template's sheet means.
import { Problem, t } from "../platform/text";
import { actorAt, copiesOf, isTemplate, selectedCopyOf } from "../platform/world";
import type { Click, Commands } from "./commands";
import { ask } from "./dialog";
import { type Field, type Option, checkbox, fieldKey, select } from "./fields";

/** Two of one name are told apart by their scenes. */
export function actorOptions(actors: readonly Actor.Implementation[]): Option[] {
  const named = actors.map((actor) => ({ actor, name: actor.tableName }));
  const namesakes = Map.groupBy(named, ({ name }) => name);
  return named.map(({ actor, name }) => {
    const scene = (namesakes.get(name)?.length ?? 0) > 1 ? actor.token?.parent : null;
    // A scene's name may be a secret.
    const place = game.user.isGM && scene?.name;
    return { value: actor.uuid, label: place ? t("Common.onScene", { name, scene: place }) : name };
  });
}

/** A checkbox for each of them, named by `actorBox`. */
export function actorBoxes(
  actors: readonly Actor.Implementation[],
  ticked: readonly Actor.Implementation[],
): Field<ActorBox>[] {
  const uuids = new Set<string>(ticked.map(({ uuid }) => uuid));
  return actorOptions(actors).map(({ value: uuid, label }) => checkbox(actorBox({ uuid }), label, uuids.has(uuid)));
}

export type ActorBox = `actor-${string}`;

export function actorBox(actor: { uuid: string }): ActorBox {
  return `actor-${fieldKey(actor)}`;
}

function askWhich(template: Actor.Implementation): Promise<Actor.Implementation | null> {
  return ask({
    title: template.shownName,
    lead: t("Problem.template", { name: template.shownName }),
    verb: t("Common.confirm"),
    fields: () => [select("token", t("Common.name"), actorOptions(copiesOf(template)), "", { wide: true })],
    answer: (answers) => {
      const chosen = actorAt(answers.text("token"));
      if (!chosen) throw new Problem("actorGone");
      return chosen;
    },
  });
}

/** A template never acts. On its sheet these commands go to its selected token, or its only one, or the one asked for. */
export function throughToken<Subject extends Actor.Implementation>(
  as: (actor: Actor.Implementation) => Subject,
  commands: Commands<Subject>,
): Commands<Actor.Implementation> {
  const choose = async (template: Actor.Implementation): Promise<Actor.Implementation | null> => {
    const [only, second] = copiesOf(template);
    return selectedCopyOf(template) ?? (only && !second ? only : askWhich(template));
  };
  return Object.fromEntries(
    Object.entries(commands).map(([name, command]) => [
      name,
      (actor: Actor.Implementation, click: Click): unknown =>
        isTemplate(actor)
          ? choose(actor).then((chosen) => chosen && command(as(chosen), click))
          : command(as(actor), click),
    ]),
  );
}

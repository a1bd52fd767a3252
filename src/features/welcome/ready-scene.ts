import { queued } from "../../documents/queue";
import { type CastMember, readCargoBay, shippedActor } from "../../platform/compendia";
import { oneFloor } from "../../platform/generations";
import { Problem, causeOf, t } from "../../platform/text";
import { requireGM } from "../../platform/world";

/** Fixed, so that the scene is found again whatever the GM renames it. */
const SCENE_ID = "unisystemBayNine";

/** The world's copy, imported if there is none. One that the GM dragged in and renamed has become someone else. */
async function worldActor(uuid: string): Promise<Actor.Stored | undefined> {
  const original = await shippedActor(uuid);
  return (
    game.actors.get(original.id) ??
    game.actors.find(({ name, _stats }) => _stats.compendiumSource === uuid && name === original.name) ??
    Actor.implementation.create({ ...game.actors.fromCompendium(original), _id: original.id }, { keepId: true })
  );
}

async function tokensOf({ uuid, spots }: CastMember): Promise<TokenDocument.CreateData[]> {
  const actor = await worldActor(uuid);
  if (!actor) return [];
  const look = actor.toObject().prototypeToken;
  return spots.map((spot, index) => ({
    ...look,
    ...spot,
    actorId: actor.id,
    ...(spots.length > 1 && { name: `${look.name} ${index + 1}`, actorLink: false }),
  }));
}

/** The scene comes last and in one write, so a run that fails leaves only actors, which the next run finds. */
async function createScene(): Promise<Scene.Stored | undefined> {
  const { scene, floorPlan, crew, gang } = await readCargoBay();
  const name = t("Welcome.sceneName");
  const floor = oneFloor(name, floorPlan);
  const cast = [];
  for (const casting of [...crew, ...gang]) cast.push(...(await tokensOf(casting)));
  const tokens = cast.map((token) => ({ ...token, ...floor.token }));
  return Scene.implementation.create({ ...scene, ...floor.scene, _id: SCENE_ID, name, tokens }, { keepId: true });
}

/** A token whose actor has been deleted gets a new one, if it is one of the scene's own cast. */
async function recast(scene: Scene.Stored): Promise<Scene.Stored> {
  const empty = scene.tokens.filter(({ actorId }) => actorId !== null && !game.actors.has(actorId));
  if (empty.length === 0) return scene;
  const { crew, gang } = await readCargoBay();
  for (const { uuid } of [...crew, ...gang]) {
    const { id, prototypeToken } = await shippedActor(uuid);
    const own = empty.filter(
      ({ actorId, name }) => actorId === id || name.replace(/ \d+$/, "") === prototypeToken.name,
    );
    const actor = own.length > 0 && (await worldActor(uuid));
    if (actor) for (const token of own) await token.update({ actorId: actor.id });
  }
  return scene;
}

function unfinished(error: unknown): never {
  throw new Problem("sceneUnfinished", { cause: causeOf(error) });
}

/** It is viewed and not activated, which would pull the players out of whatever they are playing. */
export function openReadyScene(): Promise<void> {
  requireGM();
  return queued(`Scene.${SCENE_ID}`, async () => {
    const existing = game.scenes.get(SCENE_ID);
    const scene = await (existing ? recast(existing) : createScene()).catch(unfinished);
    // Foundry activates a world's first scene itself, and is already drawing it.
    if (existing || !scene?.active) await scene?.view();
  });
}

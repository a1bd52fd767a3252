/** What the pointer and the keyboard can do to the things on the map. */
import { controlled, setControlled, setTargeted, targets } from "../client/canvas.ts";
import { DOOR_STATES } from "../client/constants.ts";
import { collisions } from "../client/collisions.ts";
import type { Point } from "../client/grid.ts";
import { format, localize } from "../client/i18n.ts";
import { notifications } from "../client/notifications.ts";
import { currentUser } from "../documents/registry.ts";
import type { TokenDocument, WallDocument } from "../documents/scene.ts";

export function toggleTarget({ object }: TokenDocument): void {
  setTargeted(object, !targets.has(object));
}

export function toggleControl({ object }: TokenDocument): void {
  setControlled(object, !controlled.has(object));
}

export function releaseAll(except?: TokenDocument): void {
  for (const other of controlled) if (other !== except?.object) setControlled(other, false);
}

/** Selects a token of one's own, and targets anyone else's. */
export function pick(token: TokenDocument, adding: boolean): void {
  if (!token.isOwner) return toggleTarget(token);
  if (adding) return toggleControl(token);
  releaseAll(token);
  setControlled(token.object, true);
}

export function openSheet({ actor }: TokenDocument): void {
  if (actor?.visible) void actor.sheet.render(true);
}

/** Walls stop a player's token, but not the GM's hand. */
export async function moveTo(token: TokenDocument, corner: Point): Promise<void> {
  const { parent: scene, name } = token;
  if (!scene.tokens.has(token.id)) return;
  const to = token.getCenterPoint(corner);
  const { width, height } = scene.dimensions;
  if (to.x < 0 || to.y < 0 || to.x > width || to.y > height) notifications.warn(format("TABLE.Map.Edge", { name }));
  else if (!currentUser().isGM && collisions(scene, token.getCenterPoint(), to, "move").length > 0)
    notifications.warn(format("TABLE.Map.Blocked", { name }));
  else await token.move({ x: corner.x, y: corner.y, action: "displace" });
}

export async function swing(door: WallDocument): Promise<void> {
  if (!door.canUserModify(currentUser(), "update")) notifications.warn(localize("TABLE.Map.Locked"));
  else await door.update({ ds: door.ds === DOOR_STATES.OPEN ? DOOR_STATES.CLOSED : DOOR_STATES.OPEN });
}

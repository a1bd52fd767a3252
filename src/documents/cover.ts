// Cover that the map does not show is a status on the token, which attacks read.
import { COVER_STATUSES } from "../models/status-ids";
import { icon } from "../platform/assets";
import { alwaysShown } from "../platform/generations";

const MENU = [
  { id: COVER_STATUSES.cover, name: "UNISYSTEM.Status.cover", picture: "cover" },
  { id: COVER_STATUSES.heavyCover, name: "UNISYSTEM.Status.heavyCover", picture: "heavy-cover" },
];

export function registerCover(): void {
  for (const { picture, ...status } of MENU)
    CONFIG.statusEffects.push({ ...status, img: icon(picture), ...alwaysShown() });
}

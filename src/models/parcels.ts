import { PARCEL_KINDS } from "../rules/state/parcels";
import { type Schema, choice, tally, text } from "./fields";

export const parcelSchema = () =>
  ({
    id: text(),
    kind: choice(PARCEL_KINDS),
    from: text(),
    to: text(),
    itemId: text(),
    item: text(),
    name: text(),
    img: text(),
    quantity: tally(),
    credits: tally(),
  }) satisfies Schema;

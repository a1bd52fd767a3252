import type { Renderer } from "../../chat/renderer";
import { post } from "../../chat/post";
import { factsOf, openWordsOf } from "./facts";

/** The card keeps a copy of the words with no secret in it, since every client is sent every message. */
export async function showItem(item: Item.Implementation): Promise<void> {
  const words = { title: item.label, img: item.img ?? "", facts: factsOf(item), paragraphs: await openWordsOf(item) };
  await post("item", words, { speaker: item.actor });
}

export const itemRenderer: Renderer<"item"> = {
  type: "item",
  look: ({ system: { title, img, facts, paragraphs } }) => ({
    template: "cards/item",
    view: { title, img, facts, paragraphs },
  }),
};

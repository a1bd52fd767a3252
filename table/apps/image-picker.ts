import type { Data } from "../data/objects.ts";
import { world } from "../documents/registry.ts";
import { ApplicationV2 } from "./application.ts";
import { button, h } from "./dom.ts";

/** In place of Foundry's file browser: a choice among the pictures that the world already uses. */
export class ImagePicker extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["image-picker"],
    position: { width: 340 },
    window: { title: "TABLE.Window.Image" },
  };

  readonly #choose: (path: string) => void;

  constructor(choose: (path: string) => void) {
    super();
    this.#choose = choose;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const documents = [...world.Actor.contents.flatMap((actor) => [actor, ...actor.items]), ...world.Item];
    const paths = new Set(["icons/svg/mystery-man.svg", "icons/svg/item-bag.svg", ...documents.map(({ img }) => img)]);
    return [...paths].map((src) => {
      const pick = (): Promise<this> => {
        this.#choose(src);
        return this.close();
      };
      return button({}, pick, h("img", { src, alt: src.split("/").at(-1) }));
    });
  }
}

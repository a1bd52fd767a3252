import { AxeBuilder } from "@axe-core/playwright";
import { SKINS } from "../../src/rules/core/skins.ts";
import { TOURS } from "./gallery.ts";
import { expect, test } from "./table.ts";

test.use({ viewport: { width: 1366, height: 650 } });

/** Text that is cut off or sticks out. A user's own names may end in an ellipsis. */
function clipped(root) {
  const frame = root.getBoundingClientRect();
  return [
    ...root.querySelectorAll("button, label, .caption, .chip, h2, th, td, p, li, summary, .pane, .side, .dialog-body"),
  ]
    .filter(
      (element) =>
        element.checkVisibility() && element.clientWidth > 1 && !element.matches(".explained, :has(> .explained)"),
    )
    .filter(
      (element) =>
        element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > frame.right + 1,
    )
    .map((element) => `${element.className}: ${element.textContent.trim().slice(0, 40)}`);
}

/** A dialog must fit the window whole. Only a list that says so may scroll. */
function overflow(root) {
  const body = root.querySelector(".dialog-body");
  const hidden = body ? body.scrollHeight - body.clientHeight : 0;
  return body ? Math.max(0, hidden - 1, Math.floor(root.getBoundingClientRect().bottom - innerHeight)) : 0;
}

/** On a card nothing ends in an ellipsis, and no type is under 12 px. */
function hardToRead(root) {
  return [...root.querySelectorAll(".card *:not(svg *)")]
    .filter((element) => element.checkVisibility() && [...element.childNodes].some((node) => node.nodeValue?.trim()))
    .filter((element) => {
      const size = parseFloat(getComputedStyle(element).fontSize);
      const line = element.closest(".title, .label, summary, .terms") ?? element;
      return (size > 0 && size < 12) || (line.scrollWidth > line.clientWidth + 1 && line.clientWidth > 0);
    })
    .map((element) => element.textContent.trim().slice(0, 40));
}

/** The names in a document's form that are not paths in its schema. */
function strayNames(root) {
  const { document } = foundry.applications.instances.get(root.id) ?? {};
  const fieldAt = (path) =>
    path.reduce((field, step) => field?.element ?? field?.fields?.[step], document.system.schema);
  const names = document ? [...root.querySelectorAll("[name]")].map((control) => control.getAttribute("name")) : [];
  return names.filter((name) => name !== "name" && !(name.startsWith("system.") && fieldAt(name.split(".").slice(1))));
}

const LIGHT = { theme: "light", smallest: false };
const DARK = { theme: "dark", smallest: true };
/** One walk serves every look of a language, since opening the views takes longer than checking them. */
const LOOKS = {
  // Only these rules depend on colour or size.
  en: [
    { ...LIGHT, axe: (builder) => builder },
    {
      ...DARK,
      axe: (builder) => builder.withRules(["color-contrast", "link-in-text-block", "scrollable-region-focusable"]),
    },
  ],
  es: [LIGHT],
  fr: [DARK],
};

/** Each of these is checked by axe in every skin. The other views take the skins in turn, since axe is slow. */
const IN_EVERY_SKIN = ["character-play", "crowded-divine"];

function dress(root, { theme, smallest, skin }) {
  for (const each of [document.body, ...document.querySelectorAll("[data-unisystem-skin]")])
    each.dataset.unisystemSkin = skin;
  for (const each of ["light", "dark"]) document.body.classList.toggle(`theme-${each}`, each === theme);
  // Foundry's log is always light, but a card that is popped out of it takes the theme.
  document
    .querySelector(".chat-scroll")
    .classList.toggle("theme-light", theme === "light" || !root.querySelector(".card"));
  if (root.matches(".unisystem-sheet, .unisystem-party")) {
    root.dataset.width ??= root.style.width;
    root.style.width = smallest ? "0" : root.dataset.width;
  }
  for (const animation of document.getAnimations()) animation.finish();
  // A typeface is fetched only once some text is laid out in it.
  root.getBoundingClientRect();
  return document.fonts.ready.then(() => null);
}

/** The part of a view that the system draws. */
function ours({ id, dataset: { messageId, tokenId } }) {
  if (tokenId) return `[data-token-id="${tokenId}"] .unisystem`;
  return messageId ? `[data-message-id="${messageId}"] .message-content` : `[id="${id}"]`;
}

async function faults(view, axe) {
  const page = view.page();
  // The builder would send the whole of axe to the page, twice, for every run.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "undefined" : undefined;
  const builder = new AxeBuilder({ page, axeSource })
    .include(await view.evaluate(ours))
    // Every rule still runs, but passes are not described, and no rule that is on reads the style sheets' text.
    .options({ resultTypes: ["violations"], preload: { assets: ["media"] } })
    .setLegacyMode();
  const { violations } = await axe(builder).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const [lang, looks] of Object.entries(LOOKS)) {
  for (const [tour, walk] of Object.entries(TOURS)) {
    test(`${tour}, ${lang}: nothing is clipped or inaccessible`, async ({ sit }) => {
      test.slow();
      const gm = await sit({ lang });
      await gm.page.locator(".welcome-card").waitFor();
      let turn = 0;
      const show = async (name, view) => {
        await view.page().bringToFront();
        await expect(view).toBeVisible();
        await view.page().mouse.move(0, 0);
        expect.soft(await view.evaluate(strayNames), name).toEqual([]);
        turn += 1;
        for (const [index, { axe, ...look }] of looks.entries()) {
          for (const skin of SKINS) {
            const label = `${name}, ${skin}, ${look.theme}`;
            await view.evaluate(dress, { ...look, skin });
            expect.soft(await view.evaluate(clipped), label).toEqual([]);
            expect.soft(await view.evaluate(hardToRead), label).toEqual([]);
            expect.soft(await view.evaluate(overflow), `${label}: pixels too tall`).toBe(0);
            if (skin !== SKINS[(turn + index) % SKINS.length] && !IN_EVERY_SKIN.includes(name)) continue;
            // SHOTS names a folder, for looking at every view with one's own eyes.
            if (process.env.SHOTS)
              await expect(() =>
                view.screenshot({ path: `${process.env.SHOTS}/${lang}-${look.theme}/${tour}-${name}-${skin}.png` }),
              ).toPass();
            if (axe) expect.soft(await faults(view, axe), label).toEqual([]);
          }
        }
      };
      await walk(gm, show, (options) => sit({ lang, ...options }));
    });
  }
}

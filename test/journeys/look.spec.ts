import { AxeBuilder } from "@axe-core/playwright";
import { TOURS } from "./gallery.ts";
import { expect, test } from "./table.ts";

/** Text that is cut off or sticks out. A user's own names may end in an ellipsis. */
function clipped(root) {
  const frame = root.getBoundingClientRect();
  return [...root.querySelectorAll("button, label, .caption, .chip, h2, th, td, p, li, summary, .pane, .dialog-body")]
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

/** The names in a document's form that are not paths in its schema. */
function strayNames(root) {
  const { document } = foundry.applications.instances.get(root.id) ?? {};
  const fieldAt = (path) =>
    path.reduce((field, step) => field?.element ?? field?.fields?.[step], document.system.schema);
  const names = document ? [...root.querySelectorAll("[name]")].map((control) => control.getAttribute("name")) : [];
  return names.filter((name) => name !== "name" && !(name.startsWith("system.") && fieldAt(name.split(".").slice(1))));
}

const LOOKS = [
  { theme: "light", lang: "en", axe: true },
  { theme: "dark", lang: "en", axe: true, smallest: true },
  { theme: "light", lang: "es" },
  { theme: "dark", lang: "fr", smallest: true },
];

for (const { theme, lang, axe, smallest } of LOOKS) {
  for (const [tour, walk] of Object.entries(TOURS)) {
    test(`${tour}, ${theme}, ${lang}${smallest ? ", smallest" : ""}: nothing is clipped or inaccessible`, async ({
      sit,
    }) => {
      test.slow();
      const gm = await sit({ theme, lang });
      await gm.page.locator(".welcome-card").waitFor();
      const show = async (name, view) => {
        await view.page().bringToFront();
        await expect(view).toBeVisible();
        await view.page().mouse.move(0, 0);
        // Foundry's log is always light, but a card that is popped out of it takes the theme.
        await view
          .page()
          .locator(".chat-scroll")
          .evaluate(
            (log, dark) => log.classList.toggle("theme-light", !dark),
            theme === "dark" && (await view.locator(".card").count()) > 0,
          );
        if (smallest)
          await view.evaluate((root) => root.matches(".unisystem-sheet, .unisystem-party") && (root.style.width = "0"));
        // SHOTS names a folder, for looking at every view with one's own eyes.
        if (process.env.SHOTS)
          await expect(() =>
            view.screenshot({ path: `${process.env.SHOTS}/${lang}-${theme}/${tour}-${name}.png` }),
          ).toPass();
        expect.soft(await view.evaluate(clipped), name).toEqual([]);
        expect.soft(await view.evaluate(strayNames), name).toEqual([]);
        if (!axe) return;
        const selector = await view.evaluate((root) =>
          {
            const { messageId, tokenId } = root.dataset;
            if (tokenId) return `[data-token-id="${tokenId}"] .unisystem`;
            return messageId ? `[data-message-id="${messageId}"] .message-content` : `[id="${root.id}"]`;
          },
        );
        const { violations } = await new AxeBuilder({ page: view.page() }).include(selector).setLegacyMode().analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            name,
          )
          .toEqual([]);
      };
      await walk(gm, show, (options) => sit({ theme, lang, ...options }));
    });
  }
}

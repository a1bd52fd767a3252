import { expect, it } from "vitest";
import { readPack } from "../../tools/packs/sources.ts";
import { act, openTable } from "./helpers.ts";

it("each link of the second job posts its own request or task", async () => {
  const { gm } = await openTable();
  const html = readPack("jobs")[1]
    .pages.map(({ text }) => text.content)
    .join("");
  const page = await act(gm, async () => {
    const element = document.createElement("div");
    element.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html);
    return document.body.appendChild(element);
  });
  const links = [...page.querySelectorAll("[data-test], [data-task]")];
  expect(links).toHaveLength(html.match(/\[\[/g).length);
  expect(page.querySelectorAll("[data-task]")).toHaveLength(3);
  for (const link of links) {
    await act(gm, async () => link.click());
    expect(gm.lastMessage.type).toBe(link.dataset.task ? "task" : "request");
    expect(gm.text(gm.lastMessage)).toContain(link.textContent);
  }
  page.remove();
});

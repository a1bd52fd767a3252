// [[/test int computers need=4]] in a journal or in chat.
import type { Person } from "../../documents/actor";
import { Problem, attempt, explain, t } from "../../platform/text";
import { selectedActors } from "../../platform/world";
import { LARGEST, wholeNumber } from "../../rules/core/refusal";
import { pressLikeButtons } from "../../ui/keys";
import { asPerson, findAttribute, findGrade, ownActor } from "../../ui/lookup";
import { gradeName, signed, taskName } from "../../ui/wording";
import { everyCharacter, party } from "../party";
import { rollOrAsk, rollTest } from "../rolls";
import { parseOptions, parseRoll } from "./parsing";
import { type Request, requestRoll, requestedTask } from "./requests";

function parse(text: string): Request {
  const spelt = text.replace(/=\s*very\s+good/i, "=veryGood").replace(/(?<![=\s])\s+([-−+]\d+)/, " mod=$1");
  const { rest, option, has } = parseOptions(spelt, ["need", "mod"], ["blind", "opposed"]);
  const [word = ""] = rest.split(/[\s+]/);
  if (!findAttribute(word)) throw new Problem("unknownAttribute", { name: word });
  return {
    ...parseRoll(rest),
    need: findGrade(option("need") ?? "0"),
    modifier: wholeNumber(Number((option("mod") ?? "0").replace("−", "-") || NaN), "modifier", -LARGEST),
    blind: has("blind"),
    opposed: has("opposed"),
  };
}

function labelOf({ attributes, skill, need, modifier, blind }: Request): string {
  return [
    taskName(attributes, skill),
    need > 0 && gradeName(need),
    modifier !== 0 && signed(modifier),
    blind && t("Request.blind"),
  ]
    .filter(Boolean)
    .join(", ");
}

/** One kind of link. `text` is what follows its name, and `own` is the label that its writer gave it. */
interface LinkKind {
  name: string;
  /** It refuses text that cannot be read. */
  label: (text: string, own: string | undefined) => string;
  follow: (text: string, own: string, alt: boolean) => Promise<unknown>;
}

/** An anchor and not a button, which a journal that cannot be edited would disable. */
function enrich(kind: LinkKind, [whole, text = "", label]: RegExpMatchArray): HTMLElement {
  const link = document.createElement("a");
  link.className = "unisystem unisystem-link";
  try {
    Object.assign(link, { textContent: kind.label(text, label), role: "button", tabIndex: 0 });
    Object.assign(link.dataset, { [kind.name]: text, label: label ?? "", keyboardFocus: "true" });
  } catch (error) {
    link.classList.add("broken");
    // Invisibly parted, so that enriching the result again finds no link in it.
    link.textContent = t("Link.broken", { link: whole.replace("[[", "[\u2060["), reason: explain(error) });
  }
  return link;
}

/** A GM who tries a job alone has no party, and selects the characters. */
export function askedByLink(): Person[] {
  const [members, selected] = [party(), selectedActors()];
  return members.length > 0 ? members : everyCharacter().filter((actor) => selected.includes(actor));
}

/** The GM asks the table for the roll; anyone else makes it. */
function follow(request: Request, alt: boolean): Promise<unknown> {
  if (game.user.isGM) return requestRoll(request, askedByLink());
  const actor = asPerson(ownActor());
  return rollOrAsk(actor, alt, {
    title: request.title || labelOf(request),
    mayAnswer: !request.blind,
    need: request.need,
    task: requestedTask(request),
    roll: (choices, task) =>
      rollTest(actor, task, choices, { title: request.title, ...(request.blind && { exception: "blind" }) }),
  });
}

/** Foundry calls this each time that the element joins a page. */
const bound = new WeakSet<HTMLElement>();

function bind(kind: LinkKind, element: HTMLElement): void {
  const link = element.querySelector<HTMLElement>(`[data-${kind.name}]`);
  if (!link || bound.has(element)) return;
  bound.add(element);
  pressLikeButtons(element);
  link.addEventListener("click", ({ detail, altKey }) => {
    if (detail < 2) void attempt(() => kind.follow(link.dataset[kind.name] ?? "", link.dataset.label ?? "", altKey));
  });
}

export function registerLink(kind: LinkKind): void {
  // The V13 types lack `id` and `onRender`, so they are not written inside the call.
  const enricher = {
    id: `unisystem-${kind.name}`,
    pattern: new RegExp(String.raw`\[\[/${kind.name}\b([^\]]{0,200})]](?:{([^}]{1,200})})?`, "gi"),
    enricher: (match: RegExpMatchArray) => Promise.resolve(enrich(kind, match)),
    onRender: (element: HTMLElement) => bind(kind, element),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

export function registerLinks(): void {
  registerLink({
    name: "test",
    label: (text, own) => {
      const request = parse(text);
      return own ? (request.blind ? `${own} (${t("Request.blind")})` : own) : labelOf(request);
    },
    follow: (text, title, alt) => follow({ ...parse(text), title }, alt),
  });
}

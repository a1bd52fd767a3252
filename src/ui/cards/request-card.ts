import type { Card } from "../../documents/messages";
import { answer, answerOf, requestedTask } from "../../documents/requests";
import { resultOf } from "../../documents/rolls";
import { icon } from "../../platform/assets";
import { Problem, t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { winners } from "../../rules/core/roll";
import { react } from "../dialogs/test-dialog";
import { asPerson } from "../lookup";
import { figure, gradeName, signed, taskName } from "../wording";
import type { Face } from "./face";

function view(card: Card<"request">): object {
  const { attributes, skill, need, modifier, blind, opposed, asked } = card.system;
  const rows = asked.map(({ uuid, name }) => {
    const reply = answerOf(card, uuid);
    return { uuid, name, answered: reply !== undefined, result: reply?.isContentVisible ? resultOf(reply) : null };
  });
  const seen = rows.flatMap(({ name, result }) => (result ? { name, ...result } : []));
  const best = winners(seen).map(({ name }) => name);
  const passed = seen.filter(({ success }) => success).length;
  const summary = opposed
    ? t(best.length > 1 ? "Request.tie" : "Request.winner", { names: best.join(", ") })
    : t("Request.passed", { passed, asked: asked.length });
  return {
    img: icon("test"),
    title: taskName(attributes, skill),
    subtitle: [
      need > 0 && gradeName(need),
      modifier !== 0 && signed(modifier),
      blind && t("Request.blind"),
      opposed && t("Request.opposed"),
    ]
      .filter(Boolean)
      .join(" · "),
    rows: rows.map(({ uuid, name, answered, result }) => ({
      uuid,
      name,
      canRoll: !answered && actorAt(uuid)?.isOwner,
      state: t(answered ? "Request.rolled" : actorAt(uuid) ? "Request.waiting" : "Card.gone"),
      result: result && {
        outcome: result.success ? "passed" : "miss",
        text: `${figure(result.total)} ${gradeName(result.levels)}`,
      },
    })),
    // Only once every result is in, and only for someone who may see them all.
    summary: seen.length === asked.length && summary,
  };
}

export const requestFace: Face<"request"> = {
  view,
  names: ({ system }) => system.asked.map(({ uuid }) => uuid),
  commands: {
    answer: (card, { data, alt }) => {
      const actor = actorAt(data.row ?? "");
      if (!actor) throw new Problem("actorGone");
      const [person, { attributes, skill, need }] = [asPerson(actor), card.system];
      return react(person, alt, {
        title: taskName(attributes, skill),
        need,
        task: requestedTask(card.system),
        roll: (choices) => answer(card, person, choices),
      });
    },
  },
};

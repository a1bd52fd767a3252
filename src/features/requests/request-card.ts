import { isInSight, nameOn } from "../../chat/audience";
import { isRolling } from "../../chat/dice-shown";
import type { Face } from "../../chat/face";
import { type Card, requireVisible } from "../../chat/post";
import { icon } from "../../platform/assets";
import { t } from "../../platform/text";
import { actorAt } from "../../platform/world";
import { winners } from "../../rules/core/roll";
import { personAt } from "../../ui/lookup";
import { figure, gradeName, signed, skillOn, taskName } from "../../ui/wording";
import { resultOf, rollOrAsk } from "../tests";
import { answer, answerOf, requestedTask } from "./requests";

interface RequestView {
  img: string;
  title: string;
  subtitle: string;
  rows: {
    uuid: string;
    name: string;
    canRoll: boolean;
    state: string;
    result: { outcome: string; text: string } | null;
  }[];
  summary: string | false;
}

function view(card: Card<"request">): RequestView {
  const { attributes, need, modifier, blind, opposed, asked } = card.system;
  const rows = asked.flatMap(({ uuid, name }) => {
    const reply = answerOf(card, uuid);
    if (!reply?.isContentVisible && !isInSight(uuid)) return [];
    const rolling = isRolling(reply);
    const result = reply?.isContentVisible && !rolling ? resultOf(reply) : null;
    return { uuid, name: nameOn(card, uuid, name), answered: reply !== undefined, rolling, result };
  });
  const seen = rows.flatMap(({ name, result }) => (result ? { name, ...result } : []));
  const best = winners(seen).map(({ name }) => name);
  const passed = seen.filter(({ success }) => success).length;
  const summary = opposed
    ? t(best.length > 1 ? "Request.tie" : "Request.winner", { names: best.join(", ") })
    : t("Request.passed", { passed, asked: rows.length });
  return {
    img: icon("test"),
    title: taskName(attributes, skillOn(card.system)),
    subtitle: [
      need > 0 && gradeName(need),
      modifier !== 0 && signed(modifier),
      blind && t("Request.blind"),
      opposed && t("Request.opposed"),
    ]
      .filter(Boolean)
      .join(" · "),
    rows: rows.map(({ uuid, name, answered, rolling, result }) => ({
      uuid,
      name,
      canRoll: !answered && (actorAt(uuid)?.isOwner ?? false),
      state: t(
        rolling ? "Card.rolling" : answered ? "Request.rolled" : actorAt(uuid) ? "Request.waiting" : "Card.gone",
      ),
      result: result && {
        outcome: result.success ? "passed" : "miss",
        text: `${figure(result.total)} ${gradeName(result.levels)}`,
      },
    })),
    // Only once every result is in, and only for someone who may see them all.
    summary: seen.length > 0 && seen.length === (opposed ? asked : rows).length && summary,
  };
}

export const requestFace: Face<"request"> = {
  type: "request",
  look: (card) => ({ template: "cards/request", view: view(card), names: card.system.asked.map(({ uuid }) => uuid) }),
  commands: {
    answer: (card, { data, alt }) => {
      const [person, { attributes, need, blind }] = [personAt(data.row ?? ""), card.system];
      return rollOrAsk(person, alt, {
        title: [taskName(attributes, skillOn(card.system)), blind && t("Request.blind")].filter(Boolean).join(", "),
        requires: () => requireVisible(card),
        need,
        task: requestedTask(card.system),
        roll: (choices) => answer(card, person, choices),
      });
    },
  },
};

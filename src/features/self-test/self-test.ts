import { queued } from "../../documents/queue";
import { notify, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { keysOf } from "../../rules/core/keys";
import { ask } from "../../ui/dialog";
import { CHECKS } from "./checks";
import { Skipped, clearScratch } from "./scratch";

type Step = keyof typeof CHECKS | "cleanUp";

interface Finding {
  step: Step;
  name: string;
  failure: string | null;
  skipped: boolean;
}

async function tryStep(step: Step, run: () => Promise<void>): Promise<Finding> {
  const name = t(`SelfTest.check.${step}`);
  try {
    await run();
    return { step, name, failure: null, skipped: false };
  } catch (error) {
    const skipped = error instanceof Skipped;
    return { step, name, failure: skipped ? null : String(error), skipped };
  }
}

/** Once it is cancelled, it finishes the check in hand and clears up. */
async function runAll(cancelled: AbortSignal): Promise<Finding[]> {
  requireGM();
  const findings: Finding[] = [];
  for (const step of keysOf(CHECKS)) if (!cancelled.aborted) findings.push(await tryStep(step, () => CHECKS[step]()));
  return [...findings, await tryStep("cleanUp", clearScratch)];
}

/** Versions and results only: nothing of the world's own. Keys, so that it reads the same from any language. */
function reportOf(findings: readonly Finding[], seconds: string): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Unisystem ${game.system.version}, Foundry ${game.version}, ${game.i18n.lang}, ${seconds} s`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "-"}`,
    ...findings.map(({ step, failure, skipped }) =>
      failure === null ? `${skipped ? "SKIP" : "PASS"} ${step}` : `FAIL ${step}: ${failure}`,
    ),
  ].join("\n");
}

export async function askSelfTest(): Promise<void> {
  const title = t("SelfTest.title");
  const closed = new AbortController();
  const run = await ask({
    title,
    lead: t("SelfTest.lead"),
    verb: t("SelfTest.start"),
    answer: async () => {
      const began = performance.now();
      // One run at a time, or a cancelled one would clear away the next one's documents.
      const findings = await queued("self-test", () => runAll(closed.signal));
      return { findings, report: reportOf(findings, ((performance.now() - began) / 1000).toFixed(1)) };
    },
  });
  closed.abort();
  if (!run) return;
  const tried = run.findings.filter(({ skipped }) => !skipped);
  const passed = tried.filter(({ failure }) => failure === null);
  const others = run.findings.filter((each) => !passed.includes(each));
  await ask({
    title,
    lead: t("SelfTest.result", { passed: passed.length, all: tried.length }),
    verb: t("Picker.done"),
    width: 520,
    final: true,
    body: () => ({ template: "dialogs/self-test", view: { passed, others, report: run.report } }),
    commands: {
      copy: async () => {
        await game.clipboard.copyPlainText(run.report);
        notify("info", t("SelfTest.copied"));
      },
    },
    answer: () => true,
  });
}

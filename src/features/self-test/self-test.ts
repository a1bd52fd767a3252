import { notify, t } from "../../platform/text";
import { requireGM } from "../../platform/world";
import { keysOf } from "../../rules/core/keys";
import { ask } from "../../ui/dialog";
import { CHECKS } from "./checks";
import { clearScratch } from "./scratch";

type Step = keyof typeof CHECKS | "cleanUp";

interface Finding {
  step: Step;
  name: string;
  failure: string | null;
}

async function tryStep(step: Step, run: () => Promise<void>): Promise<Finding> {
  const name = t(`SelfTest.check.${step}`);
  try {
    await run();
    return { step, name, failure: null };
  } catch (error) {
    return { step, name, failure: String(error) };
  }
}

async function runAll(): Promise<Finding[]> {
  requireGM();
  const findings: Finding[] = [];
  for (const step of keysOf(CHECKS)) findings.push(await tryStep(step, () => CHECKS[step]()));
  return [...findings, await tryStep("cleanUp", clearScratch)];
}

/** Versions and results only: nothing of the world's own. Keys, so that it reads the same from any language. */
function reportOf(findings: readonly Finding[], seconds: string): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Unisystem ${game.system.version}, Foundry ${game.version}, ${game.i18n.lang}, ${seconds} s`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "-"}`,
    ...findings.map(({ step, failure }) => (failure === null ? `PASS ${step}` : `FAIL ${step}: ${failure}`)),
  ].join("\n");
}

export async function askSelfTest(): Promise<void> {
  const title = t("SelfTest.title");
  const run = await ask({
    title,
    lead: t("SelfTest.lead"),
    verb: t("SelfTest.start"),
    answer: async () => {
      const began = performance.now();
      const findings = await runAll();
      return { findings, report: reportOf(findings, ((performance.now() - began) / 1000).toFixed(1)) };
    },
  });
  if (!run) return;
  const passed = run.findings.filter(({ failure }) => failure === null).length;
  await ask({
    title,
    lead: t("SelfTest.result", { passed, all: run.findings.length }),
    verb: t("Picker.done"),
    width: 520,
    final: true,
    body: () => ({ template: "dialogs/self-test", view: run }),
    commands: {
      copy: async () => {
        await game.clipboard.copyPlainText(run.report);
        notify("info", t("SelfTest.copied"));
      },
    },
    answer: () => true,
  });
}

import { skillChoices } from "../../documents/new-actor";
import { USUAL_RULES, type WorldSettings, setting, storeSettings } from "../../platform/settings";
import { t } from "../../platform/text";
import { ask, confirm } from "../../ui/dialog";
import { sectionsOf } from "./sections";

export async function askHouseRules(): Promise<void> {
  const sections = sectionsOf(await skillChoices());
  await ask<void, string>({
    title: t("HouseRules.title"),
    verb: t("Common.save"),
    width: 720,
    body: () => ({ template: "dialogs/house-rules", view: { sections } }),
    commands: {
      async resetRules(dialog) {
        if (!(await confirm(t("HouseRules.title"), t("HouseRules.resetLead"), t("HouseRules.reset")))) return;
        await storeSettings({ ...USUAL_RULES, ruleset: setting("ruleset") });
        await dialog.close();
      },
    },
    answer(answers) {
      // Everything is read first, so that one bad figure saves nothing.
      const changes: Partial<WorldSettings> = {};
      for (const section of sections) section.read(answers, changes);
      return storeSettings(changes);
    },
  });
}

export {
  type Casting,
  type Intent,
  type PowerItem,
  castingBill,
  castingOf,
  gatherFor,
  throwSpell,
  usualUse,
} from "./casting";
export { type PowerName, castingLines, powerFields, readIntent, spellOdds } from "./power-fields";
export {
  SPELL_COMMANDS,
  type SpellView,
  backlashBills,
  halvingOn,
  isHeldBack,
  settleBacklash,
  spellOn,
  spellView,
} from "./side-effects";

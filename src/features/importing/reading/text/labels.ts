// What people call each part of a character. Each is a pattern, matched in any letter case.
import { keysOf } from "../../../../rules/core/keys";

const FIGURE_LABELS = {
  strength: "strength|str",
  dexterity: "dexterity|dex",
  constitution: "constitution|const?|con",
  intelligence: "intelligence|intel|int",
  perception: "perception|perc?",
  willpower: "will ?power|will?|wp",
  life: "(?:life|dead|hit) ?(?:points?|pts|pool)|life|lps?|hps?",
  endurance: "endurance(?: points?| pts| pool)?|eps?|end",
  essence: "essence(?: points?| pts| pool)?|ess",
  speed: "speed|spd",
  drama: "drama(?: points?| pts)?",
  /** Drama Points or Dead Points. */
  dp: "dps?",
  muscle: "muscle(?: score)?",
  combat: "combat(?: score)?",
  brains: "brains?(?: score)?",
  age: "age",
  experience: "experience(?: points?)?|xp|exp",
  credits: "credits",
};

const AND = " ?(?:/|&|and|,) ?";
const LIST_LABELS = {
  mixed: `(?:qualities|advantages)${AND}(?:drawbacks|disadvantages)|drawbacks${AND}qualities|q ?[/&] ?d|special abilit(?:y|ies)|traits|aspects|special features`,
  qualities: "qualit(?:y|ies)|advantages",
  drawbacks: "drawbacks?|disadvantages|flaws",
  skills: "skills?",
  powers: "(?:supernatural )?powers|metaphysics|miracles|invocations|spells",
  gear: `(?:weapons|gear|equipment)${AND}(?:gear|equipment|armou?r|weapons)|gear|equipment|possessions|inventory|belongings|(?:natural )?weapons?|armou?r`,
};

const OTHER_LABELS = {
  name: "(?:character |full )?name|character(?! type)",
  type: "(?:character |critter |creature )?type|archetype",
  sheet: "sheet",
  /** Stands over figures, and says nothing itself. */
  figures:
    "(?:primary |secondary |derived )?(?:attributes|stats|statistics)|ability scores|primary|secondar(?:y|ies)|derived|vitals|pools",
  notes:
    "notes?|(?:combat )?man(?:eu|oeu)v(?:er|re)s|attacks?|background|history|biography|bio|description|appearance|personality|motivation|quotes?|role-?playing(?: notes| tips)?|tactics",
};

export type FigureKey = keyof typeof FIGURE_LABELS;
export type ListKey = keyof typeof LIST_LABELS;
export type HeadingKey = ListKey | keyof typeof OTHER_LABELS;

const HEADING_LABELS = { ...LIST_LABELS, ...OTHER_LABELS };

export const ANY_FIGURE = Object.values(FIGURE_LABELS).join("|");
export const ANY_HEADING = Object.values(HEADING_LABELS).join("|");

function finder<Key extends string>(labels: Record<Key, string>): (label: string) => Key | undefined {
  const patterns = keysOf(labels).map((key) => [key, new RegExp(`^(?:${labels[key]})$`, "i")] as const);
  return (label) => patterns.find(([, pattern]) => pattern.test(label))?.[0];
}

export const figureKey = finder(FIGURE_LABELS);
export const headingKey = finder(HEADING_LABELS);

export function isList(key: HeadingKey): key is ListKey {
  return key in LIST_LABELS;
}

/** The head of a table's columns, such as "Name Score Damage Notes". */
export function isColumnHeads(text: string): boolean {
  const words = text.split(/[\s/,;]+/);
  return words.every((word) =>
    /^(?:name|skill|level|rank|rating|cost|points|pts|value|score|bonus|base|damage|notes?|attribute|qty)$/i.test(word),
  );
}

/** The head of a table of attacks. */
export function isAttackHeads(text: string): boolean {
  return /^(?:name|attacks?|weapons?|man(?:eu|oeu)v(?:er|re)s?)\W+score\W+(?:base )?damage(?:\W+notes?)?$/i.test(text);
}

/** The line that says what sort of character this is, where it stands with no label. */
export function isTypeLine(text: string): boolean {
  return /^(?:an? )?(?:norm|survivor|inspired|(?:lesser )?gifted|mundane|bast|white hat|(?:experienced )?hero|champion|investigator|veteran|sidekick|(?:greater |lesser )?supernatural|(?:firefly )?crew|zombie|vampire|demon|human|npc)$/i.test(
    text,
  );
}

// Made-up characters. Every layout says the same things of Ada Voss.
export const MARIT = `Marit Oyelaran
Survivor
Strength: 3    Dexterity: 4
Constitution: 2
Intelligence: 2
Perception: 3
Willpower: 3
LPs 36  EPs 29  Spd 12  Essence 17
Qualities: Hard to Kill 2 (2), Nerves of Steel (3)
Drawbacks: Reckless (-2); Honourable -1
Skills: Dodge 3, Guns (Handgun) 4, Language (French 2), Gun Fu 2`;

export const GHOUL = `Name: Cellar Ghoul
Attributes: Str 5, Dex 3, Con 4, Int 1, Per 3, Will 2
Ability Scores: Muscle 16, Combat 12, Brains 9
Life Points: 60   Drama Points: 1
Special Abilities: Hard to Kill 2, Natural Armour`;

const LISTS = "Qualities: Hard to Kill 2, Nerves of Steel\nDrawbacks: Reckless\nSkills: Dodge 3, Guns (Rifle) 4";
const SIX = "Str 3 Dex 4 Con 2 Int -1 Per 3 Wil 5";

export const LAYOUTS = {
  "equals signs": `Ada Voss\nSTR=3 DEX=4 CON=2 INT=-1 PER=3 WIL=5\nLP = 36\n${LISTS}`,
  dashes: `Survivor\nAda Voss\nStrength - 3\nDexterity – 4\nConstitution - 2\nIntelligence - -1\nPerception - 3\nWillpower - 5\n${LISTS.replaceAll(":", " -")}`,
  "no colons": `Ada Voss\nNight nurse\n${SIX}\nQualities Hard to Kill 2 Nerves of Steel 3\nDrawbacks Reckless 2\nSkills Dodge 3 Guns (Rifle) 4`,
  "one line": `Name: Ada Voss; ${SIX}; Life Points 36. ${LISTS.replaceAll("\n", ". ")}.`,
  "a tabbed table": `Ada Voss\nStr\tDex\tCon\tInt\tPer\tWil\n3\t4\t2\t-1\t3\t5\nLP EP\n36 35\nQualities\tHard to Kill 2, Nerves of Steel\nDrawbacks\tReckless\nSkill\tLevel\nDodge\t3\tGuns (Rifle)\t4`,
  Markdown: `## Ada Voss\n*Survivor*\n\n| Str | Dex | Con | Int | Per | Wil |\n|:-:|---|---|---|---|---|\n| 3 | 4 | 2 | -1 | 3 | 5 |\n\n**Life Points:** 36\n\n### Qualities (5 points)\n- **Hard to Kill** x2\n- Nerves of Steel (3): she never flinches, come what may\n\n### Drawbacks\n* Reckless [2]\n\n### Skills\n\n- Dodge: 3\n- Guns (Rifle): 4`,
  "a wiki": `== Ada Voss ==\n{| class="wikitable"\n! Str !! Dex !! Con !! Int !! Per !! Wil\n|-\n| 3 || 4 || 2 || -1 || 3 || 5\n|}\n'''Qualities/Drawbacks:''' [[Hard to Kill]] (2 levels), Nerves of Steel, Reckless\n'''Skills''': Dodge +3, Guns: Rifle +4`,
  "a wiki's box": `| name = Ada Voss\n| strength = 3\n| dexterity = 4\n| constitution = 2\n| intelligence = -1\n| perception = 3\n| willpower = 5\n| qualities = Hard to Kill 2, Nerves of Steel\n| drawbacks = Reckless\n| skills = Dodge 3, Guns (Rifle) 4\n}}`,
  BBCode: `[size=150][b]Ada Voss[/b][/size]\n[b]Str[/b] 3, [b]Dex[/b] 4, [b]Con[/b] 2, [b]Int[/b] -1, [b]Per[/b] 3, [b]Will[/b] 5\n[u]Qualities and Drawbacks[/u]\n[list]\n[*]Hard to Kill 2\n[*]Nerves of Steel\n[*]Reckless\n[/list]\n[b]Skills:[/b] Dodge (3), Guns (Rifle) (4)`,
  "a PDF": `Ada Voss\nSurvivor\nStr 3 Dex 4 Con\u00a02\nInt -1 Per 3 Wil 5\nQualities: Hard to\nKill 2, Nerves of\nSteel (3)\nDrawbacks: Reck-\nless (-2)\nSkills: Dodge\n3, Guns\n(Rifle) 4\nPersonality\nShe kept the ward going for a month after\nthe lights went out, and has not slept since.`,
  "one entry a line": `Character Name: Ada Voss\nCharacter Type: White Hat\nATTRIBUTES (20)\nStrength\n3\nDexterity\n4\nConstitution\n2\nIntelligence\n-1\nPerception\n3\nWillpower\n5\n\nQUALITIES\nNerves of Steel\nHard to Kill 2\n\nDRAWBACKS: 2 points\nReckless\n\nSKILLS [35]\nDodge.......3\nGuns (Rifle) 4`,
  "lists first": `Name: Ada Voss\n${LISTS.toLowerCase().replace("rifle", "Rifle")}\nwillpower 5, perception 3, intelligence -1, constitution 2, dexterity 4, strength 3`,
  "numbers first": `Ada Voss (Survivor)\n3 Str, 4 Dex, 2 Con, -1 Int, 3 Per, 5 Wil\n${LISTS.replace("Dodge 3", "3 Dodge")}`,
};

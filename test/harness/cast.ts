// Those whom the practice table starts with.

/** The player's character: Dexterity 4, Guns 4, Perception 3, 35 Life, armour 2, 5 Luck, a Pistol. */
export const HERO = "Adaeze Quill";
/** Strength 4, Dexterity 3, Guns 4, 53 Life, worn armour 8, natural 4, an Assault Rifle. */
export const HEAVY = "Bram Tollefsen";
/** 77 Life, 46 Essence, 20 flux, worn armour 10, a 3-point skin-tight shield, natural armour 4, every power. */
export const GODDESS = "Ysmerai, the Last Lantern";
/** Strength 14, Constitution 8, 113 Life, 42 Essence, 12 flux, natural armour 4, a Quarry Maul. */
export const GIANT = "Korrundar, the Landslide";
export const WELL = "The Singing Well";

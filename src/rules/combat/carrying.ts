export const CARRIES = ["open", "concealed", "stowed"] as const;

interface Borne {
  carry: (typeof CARRIES)[number];
  quantity: number;
  manoeuvre?: boolean;
}

/** Whether it is on someone's person, carried in this way. */
export function isBorne({ carry, quantity, manoeuvre }: Borne, how: "open" | "concealed"): boolean {
  return carry === how && quantity > 0 && !manoeuvre;
}

/** The keys of the guns that are made to get past a guard. */
export const DISCREET_WEAPONS = ["smallPistol", "plasticPistol"];

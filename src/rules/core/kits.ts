import { Refusal } from "./refusal";

/** A medical kit: what it adds to a treatment's roll, how many treatments one holds, and how many the open one has given. */
export interface Kit {
  bonus: number;
  uses: number;
  used: number;
}

interface Stack {
  name: string;
  quantity: number;
  kit: Kit;
}

const PACKED_KITS = new Map([
  ["doctorsBag", { bonus: 2, uses: 10 }],
  ["firstAidKit", { bonus: 2, uses: 5 }],
]);

/** What gear with this key is, wherever its own figures are blank. */
export function usualKit(key: string): Omit<Kit, "used"> {
  return PACKED_KITS.get(key) ?? { bonus: 0, uses: 0 };
}

export function usesLeft({ quantity, kit }: Omit<Stack, "name">): number {
  return Math.max(0, quantity * kit.uses - Math.min(kit.used, kit.uses));
}

/** A kit's last use takes it off the stack. */
export function afterAUse(stack: Stack): { quantity: number; used: number } {
  const left = usesLeft(stack) - 1;
  if (left < 0) throw new Refusal("kitEmpty", { name: stack.name });
  const quantity = Math.ceil(left / stack.kit.uses);
  return { quantity, used: quantity * stack.kit.uses - left };
}

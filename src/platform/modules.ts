// What other modules add to Foundry, which its types therefore lack.

interface DiceSoNice {
  dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
}

/** Undefined without Dice So Nice. */
export function diceAnimation(messageId: string): Promise<unknown> | undefined {
  return (game as unknown as DiceSoNice).dice3d?.waitFor3DAnimationByMessageID(messageId);
}

/** What documents ask of src/chat/audience.ts, which lies above them. */
export interface Secrets {
  nameOf: (actor: Actor.Implementation) => string;
  senderOf: (message: ChatMessage.Implementation, given: string) => string;
  isConcealed: (actor: Actor.Implementation, token?: TokenDocument) => boolean;
  hidesInitiative: (combatant: Combatant.Implementation) => boolean;
  rollsBlind: () => boolean;
}

let kept: Secrets | undefined;

export function keepSecrets(keeper: Secrets): void {
  kept = keeper;
}

export function secrets(): Secrets {
  if (!kept) throw new Error("A document was read before the system had started.");
  return kept;
}

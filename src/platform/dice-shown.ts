// Dice So Nice throws a message's dice after the message arrives. Whatever would tell their result waits for them.
import { diceAnimation } from "../platform/modules";

/** A tab in the background never finishes an animation. */
const LONGEST_THROW_MS = 8000;

const throws = new Map<string, Promise<void>>();

/** Calls back once a new message's dice have landed, if any are being thrown. */
export function watchDice({ id, rolls, isContentVisible }: ChatMessage.Implementation, landed: () => void): void {
  // It throws no dice that this user may not see, and never reports the end of a throw that it did not make.
  const isThrown = isContentVisible && rolls.some(({ dice }) => dice.length > 0);
  const animation = id && isThrown ? diceAnimation(id) : undefined;
  if (!id || !animation) return;
  const shown = new Promise<void>((resolve) => {
    const timer = setTimeout(finish, LONGEST_THROW_MS);
    function finish(): void {
      clearTimeout(timer);
      if (throws.delete(id ?? "")) landed();
      resolve();
    }
    animation.then(finish, finish);
  });
  throws.set(id, shown);
}

export function isRolling(message: { id: string | null } | undefined): boolean {
  return throws.has(message?.id ?? "");
}

export async function diceShown(message: { id: string | null }): Promise<void> {
  await throws.get(message.id ?? "");
}

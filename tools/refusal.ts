/** A problem that the user can put right. It is shown as its message alone, with no stack. */
export class Refusal extends Error {}

/** Run a tool's main job, turning a refusal into its message and a failing exit code. */
export async function reportRefusal(job: () => unknown): Promise<void> {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

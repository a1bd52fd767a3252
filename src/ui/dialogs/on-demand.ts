// Dialogs that most games never open. Each is fetched when it is first asked for, to keep the start small.

function onDemand<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<unknown>>,
): (...args: Args) => Promise<unknown> {
  return async (...args) => (await load())(...args);
}

export const askFlight = onDemand(async () => (await import("./flight-dialog")).askFlight);
export const askImport = onDemand(async () => (await import("./import-dialog")).askImport);
export const askQuickNpc = onDemand(async () => (await import("./quick-npc-dialog")).askQuickNpc);
export const askTargets = onDemand(async () => (await import("./targets-dialog")).askTargets);
export const askTap = onDemand(async () => (await import("./place-dialog")).askTap);
export const askAward = onDemand(async () => (await import("./gm-dialogs")).askAward);
export const askRequest = onDemand(async () => (await import("./gm-dialogs")).askRequest);
export const pickItems = onDemand(async () => (await import("./picker")).pickItems);

export async function askImport(): Promise<void> {}

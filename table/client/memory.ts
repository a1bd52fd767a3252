/** What this browser remembers. On a shared host, other sites keep their own keys in the same storage. */
const PREFIX = "practice-table.";

export function recall(key: string): string | null {
  return localStorage.getItem(PREFIX + key);
}

export function remember(key: string, value: string): void {
  localStorage.setItem(PREFIX + key, value);
}

export function forgetAll(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}

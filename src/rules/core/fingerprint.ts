/** A short name for a text, which changes when the text does. Foundry and its editor respell an apostrophe, so that is no change. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (const letter of text.replaceAll("&#39;", "'")) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

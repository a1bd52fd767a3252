/** The system's manifest, and the files that it names. */

export interface PackMetadata {
  name: string;
  label: string;
  type: "Actor" | "Item" | "JournalEntry";
  ownership?: Record<string, "NONE" | "LIMITED" | "OBSERVER" | "OWNER">;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { lang: string; name: string; path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs: PackMetadata[];
  packFolders: PackFolder[];
  grid: { type: number; distance: number; units: string; diagonals: number };
  initiative: string;
  primaryTokenAttribute: string;
  secondaryTokenAttribute: string;
}

export function systemPath(path: string): string {
  return new URL(`systems/unisystem/${path}`, document.baseURI).href;
}

export async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return response;
}

export async function fetchJsonWithTimeout(path: string): Promise<unknown> {
  return (await fetchFile(path)).json();
}

export const manifest: Manifest = await (await fetchFile(systemPath("system.json"))).json();

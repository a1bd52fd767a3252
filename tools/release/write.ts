import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { listFiles } from "../files.ts";
import type { Manifest } from "../manifest.ts";
import { Refusal } from "../refusal.ts";

const ZIP = "unisystem.zip";

/** The GitHub repository's address and the release's tag. A local package has neither, and names no address. */
export interface Origin {
  url?: string | undefined;
  tag?: string | undefined;
}

function addresses(version: string, { url, tag }: Origin): Record<string, string> {
  if (!url && !tag) return {};
  if (!url || !tag) throw new Refusal("Set both RELEASE_URL and RELEASE_TAG, or neither.");
  // Foundry offers an update by the manifest's version, so a tag that differs would never reach anyone.
  if (tag.replace(/^v/, "") !== version) {
    throw new Refusal(`The release is tagged "${tag}", but system.json says ${version}. Tag it v${version}.`);
  }
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP}`,
  };
}

/** Write the two files that Foundry installs from, and return their paths. */
export function writeRelease(system: string, release: string, origin: Origin = {}): string[] {
  const built: Manifest = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...addresses(built.version, origin) }, null, 2)}\n`);
  const files = Object.fromEntries(listFiles(system).map((path) => [path, readFileSync(join(system, path))]));

  const [zipPath, manifestPath] = [join(release, ZIP), join(release, "system.json")];
  mkdirSync(release, { recursive: true });
  writeFileSync(zipPath, zipSync({ ...files, "system.json": manifest }, { level: 9 }));
  writeFileSync(manifestPath, manifest);
  return [zipPath, manifestPath];
}

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { messageOf, Refusal } from "../refusal.ts";

/** The two built folders. */
export interface Built {
  system: string;
  table: string;
  /** Files whose text is made on request, in place of what is on the disk. */
  generated?: Map<string, () => string>;
}

/** One above Foundry's own, so that both can run. */
export const DEFAULT_PORT = 30001;

/** Where Foundry serves a system's files. */
const SYSTEM_ROUTE = "/systems/unisystem/";

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

/** Read the PORT setting; 0 asks for any free port. */
export function parsePort(text: string | undefined): number {
  if (!text) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Refusal(`PORT must be a whole number from 0 to 65535, not "${text}".`);
}

/** The file that a request names. Throws if the address is malformed or leads out of the served folders. */
function fileFor(url: string, built: Built): string {
  const path = decodeURIComponent(new URL(url, "http://localhost").pathname);
  const [folder, route] = path.startsWith(SYSTEM_ROUTE) ? [built.system, SYSTEM_ROUTE] : [built.table, "/"];
  const file = join(folder, path === "/" ? "index.html" : path.slice(route.length));
  if (!file.startsWith(join(folder, sep))) throw new Error(`${path} is outside ${folder}`);
  return file;
}

async function respond(request: IncomingMessage, response: ServerResponse, built: Built): Promise<void> {
  try {
    const file = fileFor(request.url ?? "/", built);
    const body = built.generated?.get(file)?.() ?? (await readFile(file));
    const type = MEDIA_TYPES[extname(file)] ?? "text/plain; charset=utf-8";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  }
}

/** Serve the practice table and the system, to this machine only. */
export async function serve(built: Built, port: number) {
  const server = createServer((request, response) => void respond(request, response, built));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const cause = busy ? "is already in use" : `cannot be used (${messageOf(error)})`;
    throw new Refusal(`Port ${port} ${cause}. Set PORT to another number.`);
  }
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}/` };
}

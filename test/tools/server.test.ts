import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_PORT, parsePort, serve } from "../../tools/cli/server.ts";
import { scratch } from "./scratch.ts";

async function start() {
  const root = scratch({ "table/index.html": "table", "dist/a b.js": "system", "table-private/notes.txt": "private" });
  const built = { system: join(root, "dist"), table: join(root, "table") };
  const { server, url } = await serve(built, 0);
  onTestFinished(() => void server.close());
  return { built, address: server.address(), get: (path) => fetch(url + path) };
}

test("listens on loopback only", async () => {
  expect((await start()).address.address).toBe("127.0.0.1");
});

test.each([
  ["?user=player", "table", "text/html"],
  ["systems/unisystem/a%20b.js", "system", "text/javascript"],
])("serves /%s", async (path, body, type) => {
  const response = await (await start()).get(path);
  expect(await response.text()).toBe(body);
  expect(response.headers.get("content-type")).toContain(type);
});

test.each([
  "missing.js",
  "systems/unisystem/",
  "%E0%A4%A",
  "%00",
  "..%2Ftable-private/notes.txt",
  "systems/unisystem/..%2Ftable-private/notes.txt",
])("answers /%s with 404, and keeps running", async (path) => {
  const { get } = await start();
  expect((await get(path)).status).toBe(404);
  expect((await get("")).status).toBe(200);
});

test("names a busy port", async () => {
  const { built, address } = await start();
  await expect(serve(built, address.port)).rejects.toThrow(`Port ${address.port} is already in use. Set PORT`);
});

test("reads PORT", () => {
  expect([undefined, "", "0", "8080"].map(parsePort)).toEqual([DEFAULT_PORT, DEFAULT_PORT, 0, 8080]);
});

test.each(["abc", "-1", "80.5", "65536", "1e3"])("refuses PORT=%s by name", (text) => {
  expect(() => parsePort(text)).toThrow(`not "${text}"`);
});

import { DIST, RELEASE } from "../paths.ts";
import { reportRefusal } from "../refusal.ts";
import { writeRelease } from "./write.ts";

await reportRefusal(() => {
  const files = writeRelease(DIST, RELEASE, { url: process.env["RELEASE_URL"], tag: process.env["RELEASE_TAG"] });
  for (const file of files) console.log(`Wrote ${file}`);
});

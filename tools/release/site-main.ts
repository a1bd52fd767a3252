import { join } from "node:path";
import { DIST, RELEASE, TABLE } from "../paths.ts";
import { writeSite } from "./site.ts";

const site = join(RELEASE, "site");
writeSite(TABLE, DIST, site);
console.log(`Wrote ${site}`);

import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Status {
  /** When the last good build ended. */
  build: number;
  /** Why the latest build failed, if it did. */
  problem: string;
}

const STATUS_FILE = "dev-status.json";

/** It polls, because a browser allows six open connections to a host, and each seat is a tab. */
function pageScript(build: number): string {
  return `<script type="module">
  const notice = document.createElement("pre");
  notice.role = "alert";
  notice.style = "position:fixed;inset:auto 0 0;z-index:99999;margin:0;padding:1em;max-height:50vh;overflow:auto;background:#400;color:#fff";
  setInterval(async () => {
    const status = await fetch("/${STATUS_FILE}").then((response) => response.json(), () => null);
    if (!status) return;
    if (status.build !== ${build}) return location.reload();
    if (notice.textContent !== status.problem) notice.textContent = status.problem;
    if (!status.problem) notice.remove();
    else if (!notice.isConnected) document.body.append(notice);
  }, 500);
</script>`;
}

/** The table's page with a script that reloads it after each build, and the file that the script asks for. */
export function reloadingFiles(table: string, status: Status): Map<string, () => string> {
  const page = join(table, "index.html");
  // Until a build has worked there is no table, only the script that shows why.
  const html = (): string => (status.build ? readFileSync(page, "utf8") : "<!doctype html>");
  return new Map([
    [page, () => html() + pageScript(status.build)],
    [join(table, STATUS_FILE), () => JSON.stringify(status)],
  ]);
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Refusal } from "./refusal.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_ROOTS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

const NO_BROWSER = `The browser tests need Chromium or Chrome, and neither was found. Install one:
  Debian, Ubuntu  sudo apt install chromium
  macOS           brew install --cask google-chrome
  Windows         winget install Google.Chrome
If you have one in an unusual place, set CHROME_PATH to its executable.
"npm run test:rules" needs no browser.`;

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const path = (env["PATH"] ?? "").split(delimiter).filter(Boolean);
  const macRoots = ["/Applications", join(env["HOME"] ?? "/", "Applications")];
  const windowsRoots = WINDOWS_ROOTS.flatMap((name) => env[name] ?? []);
  return [
    ...path.flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    ...macRoots.flatMap((folder) => MAC_APPS.map((app) => join(folder, `${app}.app/Contents/MacOS/${app}`))),
    ...windowsRoots.flatMap((folder) => WINDOWS_APPS.map((app) => join(folder, app))),
  ];
}

/** The machine's own Chromium or Chrome: Playwright's download is large, and often blocked. */
export function findBrowser(env = process.env, exists: (path: string) => boolean = existsSync): string {
  const chosen = env["CHROME_PATH"];
  if (chosen && !exists(chosen)) throw new Refusal(`CHROME_PATH is "${chosen}", but there is no such file.`);
  const found = chosen || usualPlaces(env).find((path) => exists(path));
  if (!found) throw new Refusal(NO_BROWSER);
  return found;
}

const DISABLED_FEATURES = [
  // Each new window would start two pages for its address bar, and a spare process. They cost as much as the table.
  "WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess",
  // This list replaces Playwright's, of which these keep navigation predictable and the browser off the network.
  "AvoidUnnecessaryBeforeUnloadCheckSync AvoidCorsURLLoaderRestartOnRedirect DestroyProfileOnBrowserClose PaintHolding",
  "HttpsUpgrades HttpsFirstBalancedModeAutoEnable ThirdPartyStoragePartitioning TcpPortRandomizationWin",
  "AimEnabled LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PreconnectToSearch msForceBrowserSignIn",
].flatMap((group) => group.split(" "));

/** Options for Playwright's `chromium.launch`. */
export function launchOptions(): { executablePath: string; args: string[] } {
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES.join(",")}`];
  return { executablePath: findBrowser(), args };
}

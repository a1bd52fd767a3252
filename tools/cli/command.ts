import { Refusal, reportRefusal } from "../refusal.ts";
import { WHERE_IS_IT } from "./data-folder.ts";
import { install } from "./install.ts";
import { DEFAULT_PORT, parsePort, serve, type Built } from "./server.ts";

const USAGE = `Unisystem for Foundry VTT

  unisystem table             Serve the practice table to this machine (PORT sets the port: ${DEFAULT_PORT}).
  unisystem install <folder>  Copy the system into Foundry's user data folder, replacing an earlier copy.
  unisystem --help            Show this text.

${WHERE_IS_IT}`;

async function tableCommand(args: string[], built: Built): Promise<void> {
  if (args.length > 0) throw new Refusal(`"table" takes no arguments. To choose a port, set PORT.`);
  const { url } = await serve(built, parsePort(process.env["PORT"]));
  console.log(`The practice table is at ${url} (Ctrl+C stops it).`);
}

async function installCommand([folder, ...extra]: string[], built: Built): Promise<void> {
  if (!folder) throw new Refusal(`"install" needs Foundry's user data folder.\n${WHERE_IS_IT}`);
  if (extra.length > 0) throw new Refusal(`"install" takes one folder. Put quotes round a path that has spaces.`);
  const { target, warning } = await install(built.system, folder);
  console.log(
    `Installed in ${target}\nRestart Foundry, then choose Unisystem as a world's game system.\nFoundry will mark it "Compatibility unknown". That is expected: it has not been verified there.`,
  );
  if (warning) console.warn(warning);
}

export function runCommand(argv: string[], built: Built): Promise<void> {
  const [command = "help", ...args] = argv;
  return reportRefusal(() => {
    if (command === "help" || argv.includes("--help") || argv.includes("-h")) return console.log(USAGE);
    if (command === "table") return tableCommand(args, built);
    if (command === "install") return installCommand(args, built);
    throw new Refusal(`There is no command "${command}".\n\n${USAGE}`);
  });
}

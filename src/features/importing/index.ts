export { copyAsText } from "./copy";
export { askImport } from "./import-dialog";
export { importText } from "./paste";
export { askPaste } from "./paste-dialog";

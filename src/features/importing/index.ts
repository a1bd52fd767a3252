export { askImport } from "./import-dialog";

export { askThrow } from "./throw-dialog";

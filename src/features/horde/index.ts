export { type Choice, type Placed, choose, foesOf, readyWeapons } from "./choices";
export { movesView, undoMoves } from "./moves";

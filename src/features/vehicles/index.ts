export { STATIONS, board, crewOf, disembark, manning, requireCrew } from "./crew";
export { askCrew } from "./crew-dialog";
export { pilotVehicle } from "./piloting";

export {
  STATIONS,
  type Station,
  board,
  crewOf,
  disembark,
  manning,
  requireCrew,
  requireRoller,
  rollerFor,
} from "./crew";
export { askCrew } from "./crew-dialog";
export { pilotVehicle } from "./piloting";

export { simulate, type SeatRecord, type Simulation, type SimulationOptions } from "./simulate.ts";

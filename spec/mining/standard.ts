import { type Config, type Equipment, type Mineral, rgb } from "./world.ts";

export const STANDARD_CONFIG: Config = {
  MINEIMAGE: "testmine.png",
  MINERALFILE: "mineraldata.txt",
  EQUIPMENTFILE: "equipment.txt",
  START_X: 270,
  START_Y: 28,
  START_DIR: "down",
  ROBOTSIZE: 11,
  ENDSHIFT: 86_400,
  INITTIME: 2,
  TIMELIMIT: 0.1,
  ERRORFILE: "robot.log",
};

export const STANDARD_MINERALS: readonly Mineral[] = [
  { name: "sandstone", colour: rgb(157, 91, 46), value: 0, hardness: 3 },
  { name: "conglomerate", colour: rgb(180, 104, 102), value: 0, hardness: 12 },
  { name: "igneous", colour: rgb(108, 1, 17), value: 0, hardness: 42 },
  { name: "hard_rock", colour: rgb(219, 219, 219), value: 0, hardness: 15 },
  { name: "tough_rock", colour: rgb(146, 146, 146), value: 0, hardness: 50 },
  { name: "super_rock", colour: rgb(73, 73, 73), value: 0, hardness: 140 },
  { name: "gem_ore1", colour: rgb(0, 255, 0), value: 10, hardness: 8 },
  { name: "gem_ore2", colour: rgb(0, 0, 255), value: 30, hardness: 14 },
  { name: "gem_ore3", colour: rgb(255, 0, 255), value: 100, hardness: 6 },
  { name: "gem_ore4", colour: rgb(255, 0, 0), value: 500, hardness: 21 },
];

export const STANDARD_EQUIPMENT: readonly Equipment[] = [
  { name: "std_cutter", cost: 200, initial: 100 },
  { name: "carbide_cutter", cost: 600, initial: 160 },
  { name: "diamond_cutter", cost: 2000, initial: 250 },
  { name: "forcehammer_cutter", cost: 7200, initial: 460 },
  { name: "std_battery", cost: 200, initial: 100 },
  { name: "advanced_battery", cost: 500, initial: 180 },
  { name: "megapower_battery", cost: 1600, initial: 320 },
  { name: "nuclear_battery", cost: 5200, initial: 570 },
];

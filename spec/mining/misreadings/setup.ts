import { type Misreading, misreadingsOf } from "../../rule.ts";
import { squareAround, startShift } from "../model.ts";
import { paintRobot } from "../paint.ts";
import type { MiningRulebook } from "../rulebook.ts";
import { STANDARD_CONFIG, STANDARD_EQUIPMENT, STANDARD_MINERALS } from "../standard.ts";
import type { Launch, Robot } from "../state.ts";
import type { Config, Equipment, Mineral, World } from "../world.ts";

type Entries = Partial<MiningRulebook>;
const of = misreadingsOf<MiningRulebook>;

const reading = (change: (world: World) => Partial<World>): Entries => ({
  read: (world) => ({ ...world, ...change(world) }),
});
const hardCoded = (name: keyof Config): Entries =>
  reading(({ config }) => ({ config: { ...config, [name]: STANDARD_CONFIG[name] } }));
const eachMineral = (change: (row: Mineral) => Partial<Mineral>): Entries =>
  reading(({ minerals }) => ({ minerals: minerals.map((row) => ({ ...row, ...change(row) })) }));
const eachItem = (change: (row: Equipment) => Partial<Equipment>): Entries =>
  reading(({ equipment }) => ({ equipment: equipment.map((row) => ({ ...row, ...change(row) })) }));

function skipping(row: string, start: number, end?: number): Record<string, Entries> {
  const minerals = (world: World): Partial<World> => ({ minerals: world.minerals.slice(start, end) });
  const equipment = (world: World): Partial<World> => ({ equipment: world.equipment.slice(start, end) });
  return {
    [`skips the ${row} row of the mineral table`]: reading(minerals),
    [`skips the ${row} row of the equipment table`]: reading(equipment),
    [`skips the ${row} row of both tables`]: reading((world) => ({
      ...minerals(world),
      ...equipment(world),
    })),
  };
}

/** Mistakes in reading the files and starting the shift. `right` is the profile that they spoil. */
export function setupMisreadings(right: MiningRulebook): Misreading<MiningRulebook>[] {
  const starting = (change: (config: Config) => Partial<Robot>): Entries => ({
    start: (config) => ({ ...right.start(config), ...change(config) }),
  });
  const launching = (change: (config: Config) => Partial<Launch>): Entries => ({
    launch: (config) => ({ ...right.launch(config), ...change(config) }),
  });
  return [
    ...of("mining.config", {
      // Standard values built in
      "always uses a robot of size 11": hardCoded("ROBOTSIZE"),
      "always starts facing down": hardCoded("START_DIR"),
      "always plays 24 hours": hardCoded("ENDSHIFT"),
      "always logs to robot.log": hardCoded("ERRORFILE"),
      "always allows 0.1 s for a reply": hardCoded("TIMELIMIT"),
      "uses the standard minerals, not the table's": reading(() => ({ minerals: STANDARD_MINERALS })),
      "uses the standard equipment, not the table's": reading(() => ({ equipment: STANDARD_EQUIPMENT })),
      // The wrong rows
      "lets the first of two rows for a colour hold": reading(({ minerals }) => ({
        minerals: minerals.toReversed(),
      })),
      "lets the first of two rows for an item hold": reading(({ equipment }) => ({
        equipment: equipment.toReversed(),
      })),
      ...skipping("first", 1),
      ...skipping("last", 0, -1),
      // The wrong cells
      "swaps the columns of value and hardness": eachMineral((row) => ({
        value: row.hardness,
        hardness: row.value,
      })),
      "drops the sign of a negative value": eachMineral((row) => ({ value: Math.abs(row.value) })),
      "reads an item's initial value as an integer": eachItem((row) => ({
        initial: Math.trunc(row.initial),
      })),
      // The radius
      "takes (ROBOTSIZE - 1) / 2 for the radius": { radius: (config) => (config.ROBOTSIZE - 1) >> 1 },
      "rounds the radius up": { radius: (config) => Math.ceil(config.ROBOTSIZE / 2) },
    }),
    ...of("mining.launch", {
      "passes the equipment table before the mineral table": launching((c) => ({
        files: [c.MINEIMAGE, c.EQUIPMENTFILE, c.MINERALFILE],
      })),
      "passes no file names to the robot": launching(() => ({ files: [] })),
      "does not keep the robot's stderr": launching(() => ({ logFile: "" })),
      "does not wait for INITTIME": launching(() => ({ delay: 0 })),
      "waits only the whole seconds of INITTIME": launching((config) => ({
        delay: Math.trunc(config.INITTIME),
      })),
    }),
    ...of("mining.start", {
      // The place
      "swaps START_X and START_Y": starting((config) => ({ x: config.START_Y, y: config.START_X })),
      "takes the start for the robot's top left corner": starting((config) => ({
        x: config.START_X + right.radius(config),
        y: config.START_Y + right.radius(config),
      })),
      // The levels
      "starts the clock one second short": starting((config) => ({ clock: config.ENDSHIFT - 1 })),
      "starts with a cutter that is not 100": starting(() => ({ cutter: 1 })),
      "starts with the battery's 5,600 steps for its level": starting(() => ({ battery: 5600 })),
      // The image
      "paints the robot before its first step": {
        read(world) {
          const shift = startShift(world, right);
          paintRobot(shift.mine, squareAround(shift, shift.robot));
          return { ...world, mine: shift.mine };
        },
      },
    }),
  ];
}

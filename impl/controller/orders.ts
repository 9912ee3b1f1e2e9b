import { type Direction, type Equipment, isDirection } from "../../spec/mining/world.ts";

/** What a robot's line asks for. */
export type Order =
  | { readonly verb: "direction"; readonly direction: Direction }
  | { readonly verb: "move"; readonly steps: number }
  | { readonly verb: "buy"; readonly item: Equipment }
  | { readonly verb: "snapshot" | "blank" | "illegal" };

export function readOrder(line: string, shop: ReadonlyMap<string, Equipment>): Order {
  const [verb, argument = ""] = line.match(/[^ \t\r]+/g) ?? [];
  if (verb === undefined) return { verb: "blank" };
  if (verb === "snapshot") return { verb };
  if (verb === "direction" && isDirection(argument)) return { verb, direction: argument };
  if (verb === "move" && /^[0-9]+$/.test(argument)) return { verb, steps: Number(argument) };
  const item = shop.get(argument);
  return verb === "buy" && item !== undefined ? { verb, item } : { verb: "illegal" };
}

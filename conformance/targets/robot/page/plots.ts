import type { Equipment } from "../../../../spec/mining/world.ts";
import { type Child, html, setAttributes, svg } from "../../../contract/page/elements.ts";
import { figure } from "../../../contract/text/wording.ts";
import type { Moment } from "../view/replay.ts";
import { clockText } from "./clock.ts";
import type { Player } from "./player.ts";

const GAUGES = { cargo: "Cargo", battery: "Battery", cutter: "Cutter" } as const;
type Gauge = keyof typeof GAUGES;

interface Purchase extends Equipment {
  /** Its place among the moments. */
  readonly index: number;
  readonly elapsed: number;
}

const WIDTH = 640;
const HEIGHT = 56;
const MARK_HEIGHT = 9;
/** How far to the side of a mark a click still means it. */
const MARK_REACH = 10;

/** A gauge holds its level until the next moment. Each column keeps its extremes, so no spike is lost. */
function outline(
  moments: readonly Moment[],
  xOf: (moment: Moment) => number,
  yOf: (moment: Moment) => number,
): string {
  const columns = new Map<number, { low: number; high: number; last: number }>();
  for (const moment of moments) {
    const [x, y] = [Math.round(xOf(moment)), Math.round(10 * yOf(moment)) / 10];
    const { low = y, high = y } = columns.get(x) ?? {};
    columns.set(x, { low: Math.min(low, y), high: Math.max(high, y), last: y });
  }
  const strokes = [...columns].map(([x, { low, high, last }]) => `H${x}V${low}V${high}V${last}`);
  return `M0 ${HEIGHT}${strokes.join("")}H${WIDTH}`;
}

/** A flat battery is shown as empty, however much the last step overdrew it. Only cargo can truly be negative. */
function levelOf({ robot }: Moment, gauge: Gauge): number {
  return gauge === "cargo" ? robot.cargo : Math.max(0, robot[gauge]);
}

/** The purchases that changed this gauge. All count for the cargo. */
function purchasesOn(moments: readonly Moment[], gauge: Gauge): Purchase[] {
  return moments.flatMap(({ bought, robot, elapsed }, index) =>
    bought && (gauge === "cargo" || robot[gauge] !== moments[index - 1]?.robot[gauge])
      ? { index, elapsed, ...bought }
      : [],
  );
}

function plot(player: Player, gauge: Gauge): HTMLElement {
  const { moments, duration } = player.replay;
  const highest = moments.reduce((most, moment) => Math.max(most, levelOf(moment, gauge)), 0);
  const lowest = moments.reduce((least, moment) => Math.min(least, levelOf(moment, gauge)), 0);
  const xAt = (time: number): number => (WIDTH * time) / (duration || 1);
  const line = outline(
    moments,
    ({ elapsed }) => xAt(elapsed),
    (moment) => HEIGHT * (1 - (levelOf(moment, gauge) - lowest) / (highest - lowest || 1)),
  );
  const purchases = purchasesOn(moments, gauge);
  const marks = purchases.map(({ name, cost, elapsed }) =>
    svg(
      "path",
      { class: "purchase", d: `M${xAt(elapsed)} ${HEIGHT + 1}l4 ${MARK_HEIGHT - 1}h-8z` },
      svg("title", {}, `${name} for ${figure(cost)}, at ${clockText(elapsed)}`),
    ),
  );
  const cursor = svg("line", { class: "cursor", y1: 0, y2: HEIGHT });
  const chart = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT + MARK_HEIGHT}`,
      role: "img",
      "aria-label": `${GAUGES[gauge]} over the shift`,
    },
    svg("rect", { class: "ground", width: WIDTH, height: HEIGHT }),
    svg("path", { class: "area", d: `${line}V${HEIGHT}z` }),
    svg("path", { class: "line", d: line }),
    marks,
    cursor,
  );
  chart.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width } = chart.getBoundingClientRect();
    // A click's place is rounded down to a whole pixel.
    const [x, y] = [((clientX + 0.5 - left) * WIDTH) / width, ((clientY + 0.5 - top) * WIDTH) / width];
    // Marks may overlap, so the nearest counts rather than the one on top.
    const gap = ({ elapsed }: Purchase): number => Math.abs(xAt(elapsed) - x);
    const [nearest] = purchases.toSorted((a, b) => gap(a) - gap(b));
    if (nearest && y >= HEIGHT && gap(nearest) <= MARK_REACH) player.goTo(nearest.index);
    else player.seek((duration * x) / WIDTH);
  });
  const level = html("strong");
  player.watch(() => {
    level.textContent = figure(Math.trunc(levelOf(player.replay.now, gauge)) || 0);
    setAttributes(cursor, { x1: xAt(player.time), x2: xAt(player.time) });
  });
  const range = html(
    "span",
    { class: "quiet" },
    `${figure(Math.trunc(lowest) || 0)} to ${figure(Math.trunc(highest))}`,
  );
  return html(
    "figure",
    { class: `plot ${gauge}` },
    html("figcaption", {}, html("span", {}, `${GAUGES[gauge]} `, level), range),
    chart,
  );
}

export function plots(player: Player): Child {
  const axis = ["0:00:00", "▲ marks a purchase", clockText(player.replay.duration)].map((words) =>
    html("span", {}, words),
  );
  return html(
    "div",
    {},
    (Object.keys(GAUGES) as Gauge[]).map((gauge) => plot(player, gauge)),
    html("p", { class: "axis quiet" }, axis),
  );
}

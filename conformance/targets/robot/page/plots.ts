import { type Child, html, setAttributes, svg } from "../../../contract/page/elements.ts";
import { figure } from "../../../contract/text/wording.ts";
import type { Moment } from "../view/replay.ts";
import { clockText } from "./clock.ts";
import type { Player } from "./player.ts";

const GAUGES = { cargo: "Cargo", battery: "Battery", cutter: "Cutter" } as const;
type Gauge = keyof typeof GAUGES;

const WIDTH = 640;
const HEIGHT = 56;
const MARK_HEIGHT = 9;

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
  return `M0 ${HEIGHT}${strokes.join("")}`;
}

function plot(player: Player, gauge: Gauge): HTMLElement {
  const { moments, duration } = player.replay;
  const highest = moments.reduce((most, { robot }) => Math.max(most, robot[gauge]), 0);
  const lowest = moments.reduce((least, { robot }) => Math.min(least, robot[gauge]), 0);
  const xAt = (time: number): number => (WIDTH * time) / (duration || 1);
  const line = outline(
    moments,
    ({ elapsed }) => xAt(elapsed),
    ({ robot }) => (HEIGHT * (highest - robot[gauge])) / (highest - lowest || 1),
  );
  const marks = moments.map(({ bought, robot, elapsed }, index) => {
    if (!bought || (gauge !== "cargo" && robot[gauge] === moments[index - 1]?.robot[gauge])) return false;
    const title = svg("title", {}, `${bought.name} for ${figure(bought.cost)}, at ${clockText(elapsed)}`);
    return svg(
      "path",
      { class: "purchase", d: `M${xAt(elapsed)} ${HEIGHT + 1}l4 ${MARK_HEIGHT - 1}h-8z` },
      title,
    );
  });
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
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    player.seek((duration * (clientX - left)) / width);
  });
  const level = html("strong");
  player.watch(() => {
    level.textContent = figure(Math.trunc(player.replay.now.robot[gauge]) || 0);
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

import { expect, test } from "vitest";
import { STANDARD_MINES } from "../../../spec/mining/mines/standard-set.ts";
import { ROUND_TRIP, smallWorld, traceOf } from "../../dev/testing/shifts.ts";
import { loadTarget } from "../../targets/index.ts";
import { htmlDocument } from "./document.ts";

const [controller, robots] = await Promise.all([loadTarget("controller"), loadTarget("robot")]);
const partOf = (page, id) => JSON.parse(new RegExp(`id="${id}">(.*?)</script>`, "s").exec(page)[1]);
const report = (fields) => ({ format: "gridassay-report", target: "controller", failures: [], ...fields });

test("markup in a program's output cannot leave the data", () => {
  const actual = "</script><!--<script>$& \u2028";
  const page = htmlDocument(report({ failures: [{ actual }] }), controller);
  expect(partOf(page, "content").failures).toEqual([{ actual }]);
  expect(page).not.toContain("<!--");
});

test("a mine that many robots dig is stored once", () => {
  const traces = [smallWorld(), smallWorld(() => 7)].map((world) => traceOf(world, ROUND_TRIP));
  const robot = report({
    target: "robot",
    shifts: traces.map((trace) => ({ trace })),
    failures: [{ data: { image: traces[0].image } }],
  });
  const page = htmlDocument({ format: "gridassay-comparison", programs: [robot, robot, robot] }, robots);
  expect(partOf(page, "mines")).toHaveLength(2);
  expect(partOf(page, "content").programs[2].shifts.map(({ trace }) => trace.mine)).toEqual([0, 1]);
  expect(page).not.toContain(traces[0].image);
});

test("a picture that many failures show is stored once", () => {
  const picture = (row) => ({ palette: { a: "#010203" }, rows: [row] });
  const failure = { data: { mine: picture("a") }, images: { expected: picture("aa"), actual: picture("a") } };
  const page = htmlDocument(report({ failures: [failure, failure] }), controller);
  expect(partOf(page, "pictures")).toEqual([picture("a"), picture("aa")]);
});

test("a full shift's page is under 3 MB, even at four commands to every second", () => {
  const trace = traceOf(STANDARD_MINES[0].world(), []);
  const commands = Array.from({ length: 4 * 86_400 }, (_, index) =>
    index % 4 ? "buy std_cutter" : "move 1",
  );
  expect(htmlDocument({ ...trace, commands }, robots).length).toBeLessThan(3_000_000);
});

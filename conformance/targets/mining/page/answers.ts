import { type Child, html } from "../../../contract/page/elements.ts";
import { marked, table, verbatim } from "../../../contract/page/parts.ts";
import type { Failure } from "../../../contract/report.ts";
import { visibleLine } from "../../../contract/text/visible.ts";

const STATUS_FIELDS = ["clock", "cargo", "battery", "cutter", "x", "y", "direction"];
const STATUS_LINE = /^(\S+ ){6}\S+$/;

/** What was due beside what came. Two status lines are set out field by field. */
export function drawAnswers({ expected, actual }: Failure): Child {
  if (![expected, actual].every((line) => STATUS_LINE.test(line) && /^-?\d/.test(line))) {
    return html("div", { class: "row answers" }, verbatim("Expected", expected), verbatim("Actual", actual));
  }
  const due = expected.split(" ");
  const sent = actual
    .split(" ")
    .map((field, index) => (field === due[index] ? field : marked("fail", visibleLine(field))));
  const rows = [
    ["Expected", ...due],
    ["Actual", ...sent],
  ];
  return table(["Status line", ...STATUS_FIELDS], rows, STATUS_FIELDS);
}

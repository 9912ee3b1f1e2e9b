import { BRICKS_RULES } from "../../spec/bricks/rules.ts";
import { InputError } from "../../spec/formats/input-error.ts";
import type { MiningExample } from "../../spec/mining/rules/example.ts";
import { MINING_RULES } from "../../spec/mining/rules/index.ts";
import { ROBOT_RULES, type RobotExample, SOUND } from "../../spec/robot/rules.ts";
import { ROGUE_RULES } from "../../spec/rogue/rules.ts";
import type { Rule } from "../../spec/rule.ts";
import { describeScenario } from "../controller/explain.ts";
import type { TargetName } from "../report/report.ts";
import { indented, sideBySide, wrapped } from "../reporters/layout.ts";

interface RulePage {
  readonly id: string;
  readonly statement: string;
  readonly examples: readonly string[];
}

function pagesOf<Example>(
  rules: readonly Rule<Example, never>[],
  draw: (example: Example) => string[],
  abreast: number,
): RulePage[] {
  return rules.map(({ id, statement, examples }) => {
    const lines: string[] = [];
    for (let first = 0; first < examples.length; first += abreast) {
      lines.push(...(first > 0 ? [""] : []), ...sideBySide(examples.slice(first, first + abreast).map(draw)));
    }
    return { id, statement, examples: lines };
  });
}

const CLAIMS = {
  arguments: "arguments",
  status: "last status",
  result: "result",
  lastMessage: "last message",
  images: "images",
  finalMine: "final mine",
};

function drawMining({ name, profiles, scenario, claim }: MiningExample): string[] {
  const claims = Object.entries(claim).map(
    ([key, value]) =>
      `=> ${CLAIMS[key as keyof typeof CLAIMS]}: ${Array.isArray(value) ? value.join(" / ") : value}`,
  );
  const title = `${name}${profiles.length === 1 ? ` (${profiles[0]} only)` : ""}`;
  return [title, ...indented([...describeScenario(scenario).trimEnd().split("\n"), ...claims])];
}

function drawRobot({ name, trial, shift, right }: RobotExample): string[] {
  const ending = shift.error ? `ends with "${shift.error}"` : `scores ${shift.score}`;
  const image = shift.image === SOUND.image ? "" : " with another image";
  const story =
    trial === "mine"
      ? `sends "${shift.commands.join("; ")}" and ${ending}`
      : `scores ${SOUND.score}, then (${trial}) ${ending}${image}`;
  return [`${name}: ${story} => ${right ? "right" : "wrong"}`];
}

const CHAPTERS: Record<TargetName, { title: string; pages: () => RulePage[] }> = {
  rogue: {
    title: "Rogue",
    pages: () => pagesOf(ROGUE_RULES, ({ name, dungeon, gold }) => [name, ...dungeon, `=> ${gold}`], 3),
  },
  bricks: {
    title: "Bricks",
    pages: () =>
      pagesOf(
        BRICKS_RULES,
        ({ name, shape, output, right }) => {
          const printed = /^\n*$/.test(output) ? [JSON.stringify(output)] : output.trimEnd().split("\n");
          return [`${name}: ${right ? "right" : "wrong"}`, ...sideBySide([shape, ["=>"], printed])];
        },
        3,
      ),
  },
  controller: { title: "Mining controller", pages: () => pagesOf(MINING_RULES, drawMining, 1) },
  robot: { title: "Mining robot", pages: () => pagesOf(ROBOT_RULES, drawRobot, 1) },
};

function chaptersOn(topic: string | undefined): { title: string; pages: RulePage[] }[] {
  const wanted = topic === "mining" ? "controller" : topic;
  const chapters = Object.entries(CHAPTERS)
    .map(([name, { title, pages }]) => ({
      title,
      pages: pages().filter(({ id }) => [undefined, name, id].includes(wanted)),
    }))
    .filter(({ pages }) => pages.length > 0);
  if (chapters.length === 0)
    throw new InputError("rules", `"${topic}" is no target and no rule id; "gridassay rules" lists them all`);
  return chapters;
}

/** The rules for a terminal. One rule alone comes with its worked examples. */
export function rulesAsText(topic?: string): string {
  const pages = chaptersOn(topic).flatMap((chapter) => chapter.pages);
  const blocks = pages.map(({ id, statement, examples }) =>
    [id, ...indented([...wrapped(statement), ...(id === topic ? ["", ...examples] : [])])].join("\n"),
  );
  const footer = pages.length > 1 ? `\nFor a rule's worked examples: gridassay rules ${pages[0]?.id}\n` : "";
  return `${blocks.join("\n\n")}\n${footer}`;
}

/** The manual's page of rules. */
export function rulesAsMarkdown(topic?: string): string {
  const section = ({ id, statement, examples }: RulePage): string =>
    [
      `### \`${id}\``,
      statement.replace(/`[^`]*`|[*$]/g, (text) => (text.length === 1 ? `\\${text}` : text)),
      "<details><summary>Worked examples</summary>",
      `\`\`\`text\n${examples.join("\n")}\n\`\`\``,
      "</details>",
    ].join("\n\n");
  const introduction =
    "This page is generated from `spec/` by `npm run docs`. The mining rules hold under both [profiles](profiles.md) " +
    "unless they name one. Those from `mining.bounds` to `mining.trail` describe one step, in order.";
  const chapters = chaptersOn(topic).flatMap(({ title, pages }) => [`## ${title}`, ...pages.map(section)]);
  return `${["# The rules", introduction, ...chapters].join("\n\n")}\n`;
}

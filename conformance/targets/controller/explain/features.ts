import { FILE_SETTINGS, type Reply, type Scenario } from "../../../../spec/mining/scenarios/scenario.ts";
import { STANDARD_CONFIG } from "../../../../spec/mining/standard.ts";
import { BODY_COLOUR, BORDER_COLOUR, TUNNEL_COLOUR } from "../../../../spec/mining/world.ts";
import type { RuleId } from "../../../../spec/rule-ids.ts";

/** Something unusual that a scenario may have. If a failure goes away without it, its rule is the one broken. */
export interface Feature {
  readonly rule: RuleId;
  /** Completes "It passes ...". */
  readonly change: string;
  /** Completes "Your controller ...". */
  title(scenario: Scenario): string;
  without(scenario: Scenario): Scenario;
}

const PAINT = [TUNNEL_COLOUR, BODY_COLOUR, BORDER_COLOUR];

function listed(forms: readonly (string | undefined)[] = []): string {
  return forms.filter(Boolean).slice(0, 3).join(", ").replaceAll("-", " ");
}

function withoutForms(...kinds: (keyof NonNullable<Scenario["files"]>)[]): Feature["without"] {
  return (scenario) =>
    scenario.files
      ? {
          ...scenario,
          files: { ...scenario.files, ...Object.fromEntries(kinds.map((kind) => [kind, undefined])) },
        }
      : scenario;
}

function withReplies(change: (reply: Reply) => Reply): Feature["without"] {
  return (scenario) => ({ ...scenario, replies: scenario.replies.map(change) });
}

function lastOfEach<Row>(rows: readonly Row[], key: (row: Row) => unknown): Row[] {
  return rows.filter((row, index) => index === rows.findLastIndex((other) => key(other) === key(row)));
}

/** Those that change nothing in what a right controller does come first. */
const FEATURES: readonly Feature[] = [
  {
    rule: "mining.minerals",
    change: "when the PNG is written plainly",
    title: ({ files }) => `misreads a PNG (${listed(files?.image)})`,
    without: withoutForms("image"),
  },
  {
    rule: "mining.config",
    change: "when cfg.py has plain numbers",
    title: ({ files }) => `gets the arithmetic in cfg.py wrong (${files?.terms?.[0]?.text})`,
    without: withoutForms("terms"),
  },
  {
    rule: "mining.config",
    change: "when cfg.py is written plainly",
    title: ({ files }) => `misreads cfg.py (${listed(files?.config)})`,
    without: withoutForms("config"),
  },
  {
    rule: "mining.config",
    change: "when the tables are written plainly",
    title: ({ files }) => `misreads a table (${listed(files?.tables)})`,
    without: withoutForms("tables"),
  },
  {
    rule: "mining.config",
    change: "when its files are laid out plainly",
    title: ({ habits }) => `misreads cfg.py or a table (${listed([habits?.layout])})`,
    without: (scenario) =>
      scenario.habits?.layout ? { ...scenario, habits: { ...scenario.habits, layout: undefined } } : scenario,
  },
  {
    rule: "mining.config",
    change: "with the standard file names",
    title: () => "misreads or ignores a file name in cfg.py",
    without: (scenario) => ({
      ...scenario,
      config: {
        ...scenario.config,
        ...Object.fromEntries(FILE_SETTINGS.map((name) => [name, STANDARD_CONFIG[name]])),
      },
    }),
  },
  {
    rule: "mining.config",
    change: "without the rows that a later one replaces",
    title: () => "goes wrong when a table has two rows for one thing",
    without: (scenario) => ({
      ...scenario,
      minerals: lastOfEach(scenario.minerals, ({ colour }) => colour),
      equipment: lastOfEach(scenario.equipment, ({ name }) => name),
    }),
  },
  {
    rule: "mining.command",
    change: "when each reply comes in one write of its own",
    title: () => "takes one read from the pipe for one line",
    without: withReplies((reply) =>
      typeof reply === "object" && (reply.send === "ahead" || reply.send === "in-two-parts")
        ? reply.line
        : reply,
    ),
  },
  {
    rule: "mining.command",
    change: "with single spaces between the words",
    title: () => "splits a reply into words wrongly",
    without: withReplies((reply) =>
      typeof reply === "string" && /[^ \t\r]/.test(reply)
        ? reply
            .split(/[ \t\r]+/)
            .filter(Boolean)
            .join(" ")
        : reply,
    ),
  },
  {
    rule: "mining.move",
    change: "without the zeros before a count",
    title: () => "misreads a count with a leading zero",
    without: withReplies((reply) =>
      typeof reply === "string" ? reply.replace(/^move 0+(?=\d)/, "move ") : reply,
    ),
  },
  {
    rule: "mining.config",
    change: "with an odd ROBOTSIZE",
    title: () => "gets the radius of an even ROBOTSIZE wrong",
    without: (scenario) => ({
      ...scenario,
      config: { ...scenario.config, ROBOTSIZE: scenario.config.ROBOTSIZE | 1 },
    }),
  },
  {
    rule: "mining.trail",
    change: "when the table lists no colour of paint",
    title: () => "does not look paint up like any other colour",
    without: (scenario) => ({
      ...scenario,
      minerals: scenario.minerals.map((row) =>
        PAINT.includes(row.colour) ? { ...row, colour: 0x010203 } : row,
      ),
    }),
  },
  {
    rule: "mining.snapshot",
    change: "without its snapshots",
    title: () => "goes wrong with a snapshot",
    without: (scenario) => ({
      ...scenario,
      replies: scenario.replies.filter((reply) => reply !== "snapshot"),
    }),
  },
];

/** The features that a scenario has, each with the scenario that lacks it. */
export function featuresOf(scenario: Scenario): (Feature & { readonly input: Scenario })[] {
  const text = JSON.stringify(scenario);
  return FEATURES.map((feature) => ({ ...feature, input: feature.without(scenario) })).filter(
    ({ input }) => JSON.stringify(input) !== text,
  );
}

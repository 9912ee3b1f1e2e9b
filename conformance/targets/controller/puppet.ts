import {
  LINGER_SECONDS,
  LOG_LINE,
  type Reply,
  type Scenario,
} from "../../../spec/mining/scenarios/scenario.ts";
import { shellLine } from "../../system/command.ts";

export const PUPPET_SCRIPT = "puppet.sh";

/** The files in which the puppet records what happens to it. */
export const RECORDS = {
  arguments: "puppet.arguments",
  heard: "puppet.heard",
  firstStatus: "puppet.first-status",
  done: "puppet.done",
  graced: "puppet.graced",
  outlived: "puppet.outlived",
} as const;

function say(...lines: string[]): string {
  return `printf '%s\\n' ${shellLine(lines)}`;
}

function write(bytes: Uint8Array): string {
  return `printf '${Array.from(bytes, (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}'`;
}

/** The lines that go out in one write with the reply at `index`. */
function linesAhead(replies: readonly Reply[], index: number): string[] {
  const next = replies[index + 1];
  return typeof next === "object" && next.send === "ahead"
    ? [next.line, ...linesAhead(replies, index + 1)]
    : [];
}

function actionOf(reply: Reply, ahead: readonly string[]): string {
  if (typeof reply === "string") return say(reply, ...ahead);
  switch (reply.send) {
    case "bytes":
      return write(Buffer.from(`${reply.hex}0a`, "hex"));
    case "after":
      return `sleep ${reply.seconds}; ${say(reply.line)}`;
    case "ahead":
      return ":";
    case "in-two-parts": {
      const [bytes, at] = [Buffer.from(`${reply.line}\n`), reply.at ?? 2];
      return `${write(bytes.subarray(0, at))}; sleep 0.05; ${write(bytes.subarray(at))}`;
    }
    case "deaf":
      // It stays, with stdout open, so that a broken pipe is the only thing for the controller to find.
      return `exec <&-; : >${RECORDS.done}; trap - TERM; ${say(reply.line)}; exec sleep 3`;
    case "end-of-output":
      return "exec >&-";
  }
}

/** A robot that plays a scenario's replies and records what it is sent. A shell starts in about a millisecond. */
export function puppetScript({ replies, habits = {} }: Scenario): string {
  const linger = `sleep 0.03; : >${RECORDS.graced}; sleep ${LINGER_SECONDS}; : >${RECORDS.outlived}`;
  const turns = [...replies, ""].map(
    (reply, index) => `hear; ${actionOf(reply, linesAhead(replies, index))}`,
  );
  return `# Plays fixed commands, and writes what the controller sends to ${RECORDS.heard}.
${habits.lingers ? "trap '' PIPE" : "trap '' PIPE TERM"}
exec 3>${RECORDS.heard}
for word do printf '%s\\n' "$word"; done >${RECORDS.arguments}
n=0; while [ $n -lt ${habits.logLines ?? 1} ]; do ${say(LOG_LINE.trimEnd())} >&2; n=$((n + 1)); done
exec 2>/dev/null
leave() { : >${RECORDS.done}; ${habits.lingers ? `${linger}; ` : ""}exit; }
hear() {
  IFS= read -r line; whole=$?
  [ -e ${RECORDS.firstStatus} ] || : >${RECORDS.firstStatus}
  [ $whole = 0 ] || { printf %s "$line" >&3; leave; }
  printf '%s\\n' "$line" >&3
  case $line in endshift* | failed*) leave ;; esac
}
${turns.join("\n")}
hear; leave
`;
}

export function puppetCommand({ habits }: Scenario): string[] {
  return ["/bin/sh", PUPPET_SCRIPT, ...(habits?.arguments ?? [])];
}

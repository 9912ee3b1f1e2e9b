import { outputLimit } from "../../spec/limits.ts";
import { Conversation } from "../process/conversation.ts";
import type { Launcher } from "../process/launcher.ts";
import type { Dialect } from "./dialect.ts";
import type { Protocol } from "./long-lived.ts";

function outputIn(line: string): string | undefined {
  try {
    const { output } = JSON.parse(line);
    return typeof output === "string" ? output : undefined;
  } catch {
    return undefined;
  }
}

/** `--batch`: a line `{"input": "..."}` in, a line `{"output": "..."}` out. */
export function batchProtocol(launcher: Launcher, command: readonly string[], dialect: Dialect): Protocol {
  return {
    open: async () => new Conversation(launcher, command),
    async exchange(conversation, grid, seconds) {
      const input = dialect.document(grid);
      const heard = await conversation.ask(JSON.stringify({ input }), seconds, outputLimit(input.length));
      if ("mishap" in heard) {
        const { mishap, exit } = heard;
        const silent = {
          verdict: "protocol-error",
          message: "The program exited without a reply line.",
        } as const;
        const hint = mishap.verdict === "timeout" ? " In --batch it must flush a line for each request." : "";
        return {
          attempt: {
            mishap:
              exit?.code === 0 ? { ...mishap, ...silent } : { ...mishap, message: mishap.message + hint },
          },
          ended: true,
        };
      }
      const output = outputIn(heard.line);
      if (output !== undefined && conversation.unread === "")
        return { attempt: { answer: dialect.standardise(output) }, ended: false };
      const fault =
        output === undefined
          ? 'The reply is not a line of JSON like {"output": "..."}.'
          : "The reply has more than one line.";
      const mishap = await conversation.fail("protocol-error", fault);
      return { attempt: { mishap: { ...mishap, output: `${heard.line}\n${mishap.output}` } }, ended: true };
    },
  };
}

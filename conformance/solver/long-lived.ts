import type { Grid } from "../../spec/grid.ts";
import type { Conversation } from "../process/conversation.ts";
import type { Adapter, Attempt } from "../run/target.ts";

/** The result of one exchange. `ended` means that the process is gone. */
export interface Exchange {
  readonly attempt: Attempt<string>;
  readonly ended: boolean;
}

export interface Protocol {
  open(seconds: number): Promise<Conversation>;
  exchange(conversation: Conversation, grid: Grid, seconds: number): Promise<Exchange>;
}

/** Keeps one process for many cases, and starts another when it is gone. */
export function longLivedAdapter(protocol: Protocol): Adapter<Grid, string> {
  let conversation: Conversation | undefined;

  async function run(grid: Grid, seconds: number): Promise<Attempt<string>> {
    const isFresh = conversation === undefined;
    conversation ??= await protocol.open(seconds);
    const { attempt, ended } = await protocol.exchange(conversation, grid, seconds);
    if (!ended) return attempt;
    conversation = undefined;
    // A process can answer one case and then die or hang. So a case is blamed only if it fells a fresh one.
    return isFresh || "answer" in attempt ? attempt : run(grid, seconds);
  }

  return {
    run,
    async reset() {
      await conversation?.end();
      conversation = undefined;
    },
  };
}

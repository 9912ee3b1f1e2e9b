import type { Grid } from "../../../spec/grid.ts";
import type { Adapter, Response } from "../../contract/target.ts";
import type { Conversation } from "../../system/conversation.ts";

/** The result of one exchange. `ended` means that the process is gone. */
export interface Exchange {
  readonly response: Response<string>;
  readonly ended: boolean;
}

export interface Protocol {
  open(seconds: number): Promise<Conversation>;
  exchange(conversation: Conversation, grid: Grid, seconds: number): Promise<Exchange>;
}

/** Keeps one process for many cases, and starts another when it is gone. */
export function longLivedAdapter(protocol: Protocol): Adapter<Grid, string> {
  let conversation: Conversation | undefined;

  async function run(grid: Grid, seconds: number): Promise<Response<string>> {
    const isFresh = conversation === undefined;
    conversation ??= await protocol.open(seconds);
    const { response, ended } = await protocol.exchange(conversation, grid, seconds);
    if (!ended) return response;
    conversation = undefined;
    // A process can answer one case and then die or hang. So a case is blamed only if it also ends a fresh one.
    return isFresh || "answer" in response ? response : run(grid, seconds);
  }

  return {
    run,
    async reset() {
      await conversation?.end();
      conversation = undefined;
    },
  };
}

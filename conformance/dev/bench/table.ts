/** One measurement beside its peer's. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly peer: string;
  readonly ratio: number;
  readonly target: readonly ["at most" | "at least", number];
}

export const TABLE_HEAD = "| work | ours | peer | ratio | target | result |\n|---|---|---|---|---|---|";

export function tableLine({ work, ours, peer, ratio, target: [bound, limit] }: Row): string {
  const met = bound === "at most" ? ratio <= limit : ratio >= limit;
  return `| ${[work, ours, peer, ratio.toFixed(2), `${bound} ${limit}`, met ? "met" : "missed"].join(" | ")} |`;
}

export function duration(seconds: number): string {
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}

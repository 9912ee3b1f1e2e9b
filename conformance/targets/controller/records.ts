/** The files in which the puppet records what happens to it. For most, the time of writing is the record. */
export const RECORDS = {
  arguments: "puppet.arguments",
  heard: "puppet.heard",
  firstStatus: "puppet.first-status",
  done: "puppet.done",
  graced: "puppet.graced",
  overdue: "puppet.overdue",
  outlived: "puppet.outlived",
  terminated: "puppet.terminated",
} as const;

/** After the last message, a lingering puppet waits these many seconds before each of these records. */
export const LINGERING = [
  [0.03, RECORDS.graced],
  [0.5, RECORDS.overdue],
  [1, RECORDS.outlived],
] as const;

import type { Square } from "../../../../spec/mining/rulebook.ts";
import type { Replay } from "../view/replay.ts";

/** Game seconds to a real second. */
export const SPEEDS = [10, 30, 100, 300, 1000, 3000, 10_000] as const;
const USUAL_RUNNING_SECONDS = 40;
/** A hidden tab gets no frames, and should not leap ahead when it comes back. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Told the part of the mine that was repainted, if any was. */
type Watcher = (changed: Square | undefined) => void;

/** Runs a replay in real time, for as long as `stage` is on the page. */
export class Player {
  readonly replay: Replay;
  /** Game seconds since the start. It may lie between two moments. */
  time = 0;
  speed: number;
  readonly #stage: Element;
  readonly #watchers: Watcher[] = [];
  #nextFrame: number | undefined;

  constructor(replay: Replay, stage: Element) {
    this.replay = replay;
    this.#stage = stage;
    this.speed =
      SPEEDS.find((speed) => replay.duration / speed <= USUAL_RUNNING_SECONDS) ?? Math.max(...SPEEDS);
  }

  get isPlaying(): boolean {
    return this.#nextFrame !== undefined;
  }

  watch(watcher: Watcher): void {
    this.#watchers.push(watcher);
  }

  seek(time: number): void {
    this.time = Math.min(Math.max(time, 0), this.replay.duration);
    if (this.time === this.replay.duration) this.#stop();
    this.#show(this.replay.windTo(this.time));
  }

  /** Several moments can share one time, since some commands take none. */
  goTo(moment: number): void {
    const changed = this.replay.windToMoment(Math.max(moment, 0));
    this.time = this.replay.now.elapsed;
    this.#show(changed);
  }

  pauseAt(moment: number): void {
    this.#stop();
    this.goTo(moment);
  }

  toggle(): void {
    const startsOver = !this.isPlaying && this.time === this.replay.duration;
    if (this.isPlaying) this.#stop();
    else this.#playFrom(performance.now());
    if (startsOver) this.goTo(0);
    else this.#show(undefined);
  }

  #show(changed: Square | undefined): void {
    for (const watcher of this.#watchers) watcher(changed);
  }

  #playFrom(before: number): void {
    this.#nextFrame = requestAnimationFrame(() => {
      if (!this.#stage.isConnected) return;
      const now = performance.now();
      this.#playFrom(now);
      this.seek(this.time + this.speed * Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS));
    });
  }

  #stop(): void {
    if (this.#nextFrame !== undefined) cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = undefined;
  }
}

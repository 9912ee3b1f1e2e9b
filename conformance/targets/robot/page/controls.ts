import { html } from "../../../contract/page/elements.ts";
import { isPlainKey } from "../../../contract/page/view.ts";
import { figure } from "../../../contract/text/wording.ts";
import { clockText } from "./clock.ts";
import { type Player, SPEEDS } from "./player.ts";

const LEAPS_IN_A_SHIFT = 50;

function speedChoice(player: Player): HTMLElement {
  const options = SPEEDS.map((speed) =>
    html("option", { value: speed, selected: speed === player.speed }, `${figure(speed)}×`),
  );
  const select = html("select", { "aria-label": "Speed" }, options);
  select.addEventListener("change", () => {
    player.speed = Number(select.value);
  });
  return select;
}

export function controls(player: Player): HTMLElement {
  const { duration } = player.replay;
  const button = html("button", { type: "button", class: "play" });
  const scrubber = html("input", { type: "range", min: 0, max: duration, "aria-label": "Time in the shift" });
  const time = html("span", { class: "time" });
  button.addEventListener("click", () => player.toggle());
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  player.watch(() => {
    // Replacing the label on every frame would swallow a click that began on it.
    const label = player.isPlaying ? "Pause" : "Play";
    if (button.textContent !== label) button.textContent = label;
    scrubber.valueAsNumber = Math.floor(player.time);
    scrubber.setAttribute("aria-valuetext", clockText(player.time));
    time.textContent = `${clockText(player.time)} of ${clockText(duration)}`;
  });
  const key = (name: string): HTMLElement => html("kbd", {}, name);
  return html(
    "div",
    {},
    html("div", { class: "controls" }, button, speedChoice(player), scrubber, time),
    html(
      "p",
      { class: "quiet keys" },
      [key("Space"), " play or pause · ", key("←"), key("→"), " step, or leap with ", key("Shift")],
      [" · ", key("Home"), key("End")],
    ),
  );
}

/** The keys work wherever the focus is, for as long as `stage` is on the page. */
export function listenForKeys(player: Player, stage: Element): void {
  const { replay } = player;
  const move = (offset: -1 | 1, { shiftKey }: KeyboardEvent): void =>
    shiftKey
      ? player.seek(player.time + (offset * replay.duration) / LEAPS_IN_A_SHIFT)
      : player.pauseAt(replay.index + offset);
  const actions: Readonly<Record<string, (event: KeyboardEvent) => void>> = {
    " ": ({ repeat }) => repeat || player.toggle(),
    ArrowLeft: (event) => move(-1, event),
    ArrowRight: (event) => move(1, event),
    Home: () => player.goTo(0),
    End: () => player.seek(replay.duration),
  };
  const listening = new AbortController();
  const onKey = (event: KeyboardEvent): void => {
    if (!stage.isConnected) listening.abort();
    const action = actions[event.key];
    const isChoosingSpeed = event.key !== " " && event.target instanceof HTMLSelectElement;
    if (!stage.isConnected || !action || isChoosingSpeed || !isPlainKey(event)) return;
    // Space would also press the focused button, which Firefox does when the key comes up.
    event.preventDefault();
    if (event.type === "keydown") action(event);
  };
  for (const type of ["keydown", "keyup"] as const)
    addEventListener(type, onKey, { signal: listening.signal });
}

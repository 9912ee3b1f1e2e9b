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

export function controlKeys(player: Player): (event: KeyboardEvent) => void {
  const { duration } = player.replay;
  const move = (offset: -1 | 1, { shiftKey }: KeyboardEvent): void =>
    shiftKey ? player.seek(player.time + (offset * duration) / LEAPS_IN_A_SHIFT) : player.step(offset);
  const actions: Readonly<Record<string, (event: KeyboardEvent) => void>> = {
    " ": () => player.toggle(),
    ArrowLeft: (event) => move(-1, event),
    ArrowRight: (event) => move(1, event),
    Home: () => player.seek(0),
    End: () => player.seek(duration),
  };
  return (event) => {
    const action = actions[event.key];
    const ownsKey = (event.target as Element).matches(
      event.key === " " ? "button, summary, select" : "select",
    );
    if (!action || ownsKey || !isPlainKey(event)) return;
    event.preventDefault();
    action(event);
  };
}

import { visible } from "../text/visible.ts";
import { html } from "./elements.ts";

/** For a page that is denied the clipboard, as one served by plain HTTP is. */
function copyBySelecting(text: string, button: HTMLElement): boolean {
  const field = html("textarea", { readonly: true }, text);
  button.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

/** Copies the text as it is, where the page shows it cut short or with its invisible characters spelled out. */
export function copyButton(title: string, text: string): HTMLElement {
  const button = html("button", { type: "button", "aria-label": `Copy: ${title}` }, "Copy");
  const outcome = html("span", { class: "quiet", role: "status" });
  button.addEventListener("click", async () => {
    const write = async (): Promise<void> => navigator.clipboard.writeText(text);
    const isCopied = await write().then(
      () => true,
      () => copyBySelecting(text, button),
    );
    outcome.textContent = isCopied ? "Copied" : "The browser did not allow it";
  });
  return html("span", { class: "copy" }, outcome, button);
}

/** A command or a path, in full and ready to copy. */
export function copyable(title: string, text: string): HTMLElement {
  return html(
    "figure",
    { class: "verbatim wrapping" },
    html("figcaption", {}, title, copyButton(title, text)),
    html("pre", {}, visible(text)),
  );
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`The browser tests need one of these on PATH: ${NAMES.join(", ")}.`);
  return found;
}

/**
 * Starts Chromium for this file's tests, and gives a function that opens a sandbox's page. A test fails if its
 * page logs an error or asks for anything but its own file.
 */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    });
  });
  afterAll(() => browser?.close());

  return async ({ folder }, name, options = {}) => {
    const address = pathToFileURL(join(folder, name)).href;
    const page = await browser.newPage(options);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url() !== address && faults.push(`request: ${request.url()}`));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(address);
    return page;
  };
}

/** Waits for an element with this text. */
export const sees = (page, text) => page.getByText(text).first().waitFor();

/** A drawing or canvas, by its name. */
export const picture = (page, name) => page.getByRole("img", { name, exact: true });

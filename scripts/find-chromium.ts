import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
];

const onPath = (program: string) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, program));

/** `CHROMIUM_PATH`, or else Playwright's own browser, or else one that the system has. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const places = [chromium.executablePath(), ...PROGRAMS.flatMap(onPath), ...USUAL_PLACES];
  return places.find((path) => existsSync(path));
}

/** The same engine without a browser's own windows, which is much quicker. It has no notifications. */
export const findQuickChromium = () =>
  process.env.CHROMIUM_PATH ||
  (onPath('chromium-headless-shell').find((path) => existsSync(path)) ?? findChromium());

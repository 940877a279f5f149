import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import type { Browser } from 'playwright-core';
import { messageOf, UserError } from '../fault';

export const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

export async function launchChromium(flags: readonly string[]): Promise<Browser> {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  const executablePath = process.env.CHROME_PATH ?? candidates.find((path) => existsSync(path));
  try {
    const which = executablePath ? { executablePath } : { channel: 'chrome' };
    return await chromium.launch({ ...which, args: [...flags, '--disable-quic'] });
  } catch (error) {
    throw new UserError(`This needs Chromium on PATH, Chrome, or CHROME_PATH set to either.\n${messageOf(error)}`);
  }
}

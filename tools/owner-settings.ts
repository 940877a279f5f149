import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { HostName } from './build/hosts';
import { fail, UserError } from './fault';
import { readText } from './project/json';

export const SETTINGS_FILE = '.env';

interface AppIdKind {
  readonly variable: string;
  readonly form: RegExp;
  readonly example: string;
  /** The host's id for trying a package in its simulator. */
  readonly testId: string;
}

export const APP_IDS: Readonly<Record<HostName, AppIdKind>> = {
  wechat: {
    variable: 'WECHAT_APP_ID',
    form: /^wx[0-9a-f]{16}$/,
    example: 'wx and 16 hex digits',
    testId: 'wx6ac3f5090a6b99c5',
  },
  douyin: {
    variable: 'DOUYIN_APP_ID',
    form: /^tt[0-9a-z]{16,20}$/,
    example: 'tt and about 18 letters and digits',
    testId: 'testappId',
  },
};

const VARIABLES = [APP_IDS.wechat.variable, APP_IDS.douyin.variable, 'WECHAT_KEY_PATH', 'COCOS_CREATOR'];
const LINE = /^(?:export |set )?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(?:#.*)|(.*?))(?:\s+#.*)?$/;

function lettersOf(text: string): string {
  return text.toUpperCase().replace(/[^A-Z]/g, '');
}

/** Not Node's parser, which breaks the line at the \n of "C:\new", cuts a path at #, and skips what it cannot read. */
function parseSettings(text: string): NodeJS.Dict<string> {
  const settings: NodeJS.Dict<string> = {};
  text.split(/\r\n?|\n/).forEach((line, place) => {
    const [, name = '', ...forms] = LINE.exec(line.trim()) ?? [];
    if (VARIABLES.includes(name)) settings[name] = forms.join('');
    // Other lines may be another program's, so only a near miss is refused.
    else if (VARIABLES.some((variable) => lettersOf(line.split(/[=:＝：#]/)[0] ?? '') === lettersOf(variable)))
      fail(`${SETTINGS_FILE}:${place + 1}`, `write it as NAME=value, with one of ${VARIABLES.join(', ')}`);
  });
  return settings;
}

/** What belongs to the owner and not in git: from the environment, or else from .env in the current folder. */
export class OwnerSettings {
  private readonly written: NodeJS.Dict<string>;

  constructor(
    readonly folder: string,
    private readonly environment: NodeJS.ProcessEnv = process.env,
  ) {
    this.written = existsSync(join(folder, SETTINGS_FILE)) ? parseSettings(readText(folder, SETTINGS_FILE)) : {};
  }

  appId(host: HostName): string | undefined {
    const { variable, form, example } = APP_IDS[host];
    const id = this.read(variable);
    if (id === undefined || form.test(id)) return id;
    // The value is not repeated: it may be the secret that sits beside the id in the console.
    throw new UserError(`${variable} is not an app id, which is ${example}. Copy it again from the host's console.`);
  }

  path(variable: 'WECHAT_KEY_PATH' | 'COCOS_CREATOR'): string | undefined {
    const path = this.read(variable);
    return (
      path &&
      resolve(
        this.folder,
        path.replace(/^~(?=[/\\])/, () => homedir()),
      )
    );
  }

  /** Where a variable's value comes from, if it has one. */
  sourceOf(variable: string): string | undefined {
    return this.read(variable) && (this.environment[variable]?.trim() ? 'the environment' : SETTINGS_FILE);
  }

  private read(variable: string): string | undefined {
    return this.environment[variable]?.trim() || this.written[variable]?.trim() || undefined;
  }
}

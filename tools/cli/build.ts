// The commands that make packages, and hand them to the hosts' tools.
import { join } from 'node:path';
import type { Target } from '../../assets/scripts/platform/profiles';
import type { HostName } from '../build/hosts';
import { makePackages, packageFolder } from '../build/make-packages';
import type { Runtime } from '../build/make-packages';
import { checkBundles } from '../check/bundles';
import { checkGlyphs } from '../check/glyphs';
import { projectWarnings } from '../check/warnings';
import { FaultError, warningOf } from '../fault';
import { OwnerSettings } from '../owner-settings';
import { Project } from '../project/project';
import { ScriptIndex } from '../project/scripts';
import { requirePinnedRules, rulesFault } from '../rules/pins';
import { douyinVendor } from '../vendor/douyin';
import type { Release } from '../vendor/vendor';
import { wechatCompiler, wechatVendor } from '../vendor/wechat';
import { formatTable } from './table';

export interface BuildOptions {
  readonly runtime?: Runtime;
  readonly debug?: boolean;
}

/** The tests set this, so that a part of the engine which only Creator's builds have does not stop them. */
const SKIP_GAPS_VARIABLE = 'LITE_SKIPS_GAPS';

const VENDORS = { wechat: wechatVendor, douyin: douyinVendor };

/** Each looks for the vendor's tool before it builds, so that a missing one costs no wait. */
export class PackageCommands {
  private readonly settings = new OwnerSettings(process.cwd());

  constructor(
    private readonly root: string,
    private readonly options: BuildOptions,
  ) {}

  async build(targets: readonly Target[]): Promise<void> {
    const { root, settings, options } = this;
    const project = new Project(root);
    const scripts = new ScriptIndex(project);
    const faults = [...checkGlyphs(project, scripts), ...checkBundles(project)];
    if (faults.length > 0) throw new FaultError(faults);
    for (const warning of await projectWarnings(project, scripts)) console.error(warningOf(warning));
    const skipsGaps = process.env[SKIP_GAPS_VARIABLE] === '1';
    const built = await makePackages({ ...options, root, settings, targets, skipsGaps, log: console.log });
    const rows = built.map(({ target, folder, bytes, mainBytes }) => ({
      target,
      folder,
      KB: Math.ceil(bytes / 1024),
      'main package, KB': Math.ceil(mainBytes / 1024),
    }));
    console.log(`\n${formatTable(rows)}\n\nThe package check found nothing wrong.`);
    // Not refused, since trying a retune on a phone needs a build.
    const fault = rulesFault(root);
    if (fault)
      console.error(`\nDo not give this build to players yet: it would break their links and replays.\n${fault}`);
  }

  async preview(host: HostName): Promise<void> {
    const vendor = VENDORS[host](this.settings);
    vendor.preview(await this.buildFor(host));
  }

  async upload(host: HostName, release: Release): Promise<void> {
    const vendor = VENDORS[host](this.settings);
    requirePinnedRules(this.root);
    vendor.upload(await this.buildFor(host), release);
    console.log(`Next, find version ${release.version} in the host's console, try it, and submit it for review.`);
  }

  async checkWechat(): Promise<void> {
    const compile = wechatCompiler(this.settings);
    console.log(
      `miniprogram-ci compiled the package, and kept all ${compile(await this.buildFor('wechat')).length} files.`,
    );
  }

  private async buildFor(host: HostName): Promise<string> {
    await this.build([host]);
    return join(this.settings.folder, packageFolder(host));
  }
}

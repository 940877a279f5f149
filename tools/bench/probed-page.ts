import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { pageMessageOf, pageScript } from '../browser/page-script';
import type { Site } from '../browser/site';
import { UserError } from '../fault';
import type { Probe, Start } from './page/probe';

const PHONE = { viewport: { width: 375, height: 812 }, hasTouch: true, isMobile: true, locale: 'zh-CN' };
const PATIENCE_MS = 120_000;

export interface Entrant {
  readonly build: string;
  readonly site: Site;
}

type ProbeCall = Exclude<keyof Probe, 'started'>;

let probeScript: string | undefined;
let pagesMade = 0;

/** A page with the probe in it. Each has a context of its own, so nothing is cached. */
export class ProbedPage {
  private readonly name = `page ${++pagesMade}`;

  private constructor(
    readonly page: Page,
    private readonly entrant: Entrant,
  ) {}

  static async blank(browser: Browser, entrant: Entrant): Promise<ProbedPage> {
    return new ProbedPage(await browser.newPage(PHONE), entrant);
  }

  /** Under which the trace has this page's spans of that name. */
  labelOf(span: string): string {
    return `${this.name} ${span}`;
  }

  /** Once the build has drawn its first scene, it gets no frames but those that the probe is asked for. */
  async load(storage: object = {}): Promise<Start> {
    probeScript ??= pageScript(join(__dirname, 'page', 'probe.ts'));
    await this.page.addInitScript(
      `Object.assign(localStorage, ${JSON.stringify(storage)});\nwindow.probeName = '${this.name}';\n${probeScript}`,
    );
    await this.blaming(this.page.goto(this.entrant.site.url, { waitUntil: 'commit' }));
    const limit = `new Promise((_, fail) => setTimeout(fail, ${PATIENCE_MS}, new Error('It drew nothing in WebGL.')))`;
    return this.blaming(this.page.evaluate<Start>(`Promise.race([probe.started, ${limit}])`));
  }

  /** A page may make sound only after a touch. This one is on no button. */
  async allowSound(): Promise<void> {
    await this.page.touchscreen.tap(PHONE.viewport.width / 2, 20);
  }

  call<Name extends ProbeCall>(
    name: Name,
    ...args: Parameters<Probe[Name]>
  ): Promise<Awaited<ReturnType<Probe[Name]>>> {
    return this.blaming(this.page.evaluate(`probe.${name}(...${JSON.stringify(args)})`));
  }

  async heapMB(): Promise<number> {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  }

  close(): Promise<void> {
    return this.page.context().close();
  }

  private blaming<T>(work: Promise<T>): Promise<T> {
    return work.catch((error: unknown) =>
      Promise.reject(new UserError(`${this.entrant.build}: ${pageMessageOf(error)}`)),
    );
  }
}

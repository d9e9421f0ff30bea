import type { Browser } from 'playwright-core';
import { withStandIns, type ReadyPage } from '../../submission/ready-page';
import { scriptTags, textOf } from '../../submission/scripts';
import { settingsOf, type Criteria, type Venue } from '../Checklist';
import type { Clips } from '../clips';
import type { Evidence } from '../judge/Evidence';
import { HANG_SECONDS } from '../limits';
import type { Observation, Plan } from '../observations';
import type { Pictures } from '../Result';
import { findLoop } from './find-loop';
import type { Site } from './Site';
import { Tab } from './Tab';

/** Carries out one page's trials in the browser. */
export class TabVenue implements Venue {
  url: string;
  readonly pictures: Pictures = {};
  readonly clips: Clips = {};
  private tab: Tab;
  private hasStandIns = false;
  /** The tab of the shared trials. Only what befell that one is evidence on every item. */
  private readonly first: Tab;

  constructor(
    private readonly browser: Browser,
    private readonly site: Site,
    private readonly game: ReadyPage,
    private readonly criteria: Criteria,
    private readonly keepsPictures: boolean,
    hangSeconds = HANG_SECONDS,
  ) {
    this.url = site.pageUrl;
    this.first = this.tab = new Tab(site, criteria.checklist.script, hangSeconds);
  }

  get stop(): Tab['stop'] {
    return this.tab.stop;
  }

  get files(): Venue['files'] {
    return this.game.files;
  }

  get builtIn(): string[] {
    return this.game.builtIn;
  }

  get used(): string[] {
    return [...new Set([...this.site.served, ...this.game.builtIn])];
  }

  open(): Promise<void> {
    return this.tab.open(this.browser);
  }

  close(): Promise<void> {
    return this.tab.close();
  }

  async replaceFiles(standIns: Map<string, string>): Promise<void> {
    this.hasStandIns = standIns.size > 0;
    this.site.serve(await withStandIns(this.game, standIns));
  }

  async run(trial: Omit<Plan, 'pictures' | 'settings'>): Promise<Observation[]> {
    const { tab } = this;
    const plan = { ...trial, pictures: this.keepsPictures, settings: settingsOf(this.criteria) };
    const seen = await tab.run(this.url, plan);
    Object.assign(this.pictures, tab.pictures);
    Object.assign(this.clips, tab.clips);
    const isAside = plan.script || this.hasStandIns;
    if (!isAside || !tab.stop || tab.stop === 'crash' || tab.stop === 'garbled') return seen;

    // A check or a level of the marker's may have caused the loop, and must cost no other item its turn.
    await tab.close();
    const frames = plan.script && tab.stop === 'hang' ? await findLoop(this.browser, tab) : [];
    const stack = frames.map(({ url, line, column }) => `${url}:${line}:${column}`).join('\n');
    const reason = `It ran out of its budget of ${tab.stop === 'memory' ? 'memory' : 'time'}.`;
    this.tab = new Tab(this.site, tab.script);
    await this.open();
    if (!plan.script) return [];
    return [{ type: 'ruled', item: plan.script.item, verdict: 'unsure', reason, stack }];
  }

  /** Adds what befell the page that it could not report itself. Call it once the venue is closed. */
  async addMishaps(evidence: Evidence): Promise<void> {
    const { site, tab, game } = this;
    const { network } = this.first;
    evidence.stop = tab.stop ?? (network.gaveUp ? 'stall' : undefined);
    evidence.blocked = network.blocked;
    for (const path of site.withheld) evidence.blocked.set(path, 'other');
    evidence.borrowed = new Map([...site.borrowed, ...network.borrowed]);
    evidence.missing = [...site.missing].sort();
    evidence.isScriptless = scriptTags(await textOf(game.files, game.page)).length === 0;
    if (evidence.stop === 'hang') {
      evidence.loopPlace = await tab.places.ownPlace(await findLoop(this.browser, tab));
      if (!evidence.loopPlace) evidence.stop = 'busy';
    }
  }
}

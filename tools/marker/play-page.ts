// Plays one page through its trials, and says what came of it.
import type { Browser } from 'playwright-core';
import { findLoop } from './browser/find-loop';
import { Site } from './browser/Site';
import { Tab } from './browser/Tab';
import { adviceFrom } from '../assignments/breaker/advice';
import type { Evidence } from './judge/Evidence';
import { judge } from './judge/judge';
import { fatalFault } from './judge/obstacles';
import { itemsWith, type Pictures, type Result } from './Result';
import { isMeasured } from '../assignments/breaker/stretches';
import { Unplayable } from '../submission/Files';
import type { ReadyPage } from '../submission/ready-page';
import { runTrials } from '../assignments/breaker/schedule';

const MOST_RETURNS = 60;
const MOST_LISTED = 5;

export interface Played {
  found: Pick<Result, 'page' | 'items' | 'advice' | 'notes' | 'returns'>;
  pictures: Pictures;
  /** The submission's files that the page loaded. */
  served: Set<string>;
  /** It showed no part of a game, and no fault of its own that would explain that. */
  isBlank: boolean;
  transient: boolean;
}

const some = <Item>(items: Iterable<Item>): Item[] => [...items].sort().slice(0, MOST_LISTED);

export async function play(browser: Browser, game: ReadyPage, pictures: boolean): Promise<Played> {
  const { files, page } = game;
  if (!(await files.read(page)))
    throw new Unplayable(`${page} is a link that leads out of the submission.`);
  const site = new Site(files, page);
  await site.listen();
  try {
    const tab = new Tab(site);
    const evidence = await gather(browser, tab, pictures);
    if (site.refusal) throw new Unplayable(site.refusal);
    const items = judge(evidence);
    const passes = [items.paddle, items.bricks, items.loss].some(
      ({ verdict }) => verdict === 'pass',
    );
    const wasUpset = evidence.stop === 'stall' || evidence.stop === 'crash';
    return {
      found: {
        page,
        items,
        advice: [...adviceFrom(evidence), ...adviceOnFiles(site, game, passes)],
        notes: notesOn(evidence, game),
        returns: measuredReturns(evidence),
      },
      pictures: tab.pictures,
      served: site.served,
      isBlank: !passes && fatalFault(evidence)?.verdict !== 'fail',
      transient: wasUpset && itemsWith({ items }, 'unsure').length > 0,
    };
  } finally {
    site.close();
  }
}

async function gather(browser: Browser, tab: Tab, pictures: boolean): Promise<Evidence> {
  const { site, network } = tab;
  const evidence = await tab
    .open(browser)
    .then(() => runTrials(tab, site.pageUrl, pictures))
    .finally(() => tab.close());
  evidence.stop = tab.stop ?? (network.gaveUp ? 'stall' : undefined);
  evidence.blocked = network.blocked;
  evidence.borrowed = new Map([...site.borrowed, ...network.borrowed]);
  evidence.missing = [...site.missing].sort();
  if (evidence.stop === 'hang') {
    evidence.loopPlace = await findLoop(browser, tab);
    if (!evidence.loopPlace) evidence.stop = 'busy';
  }
  return evidence;
}

function adviceOnFiles(site: Site, { builtFrom }: ReadyPage, works: boolean): string[] {
  // What our own build asks of a server says nothing about the student's.
  const [needsServer] = works && builtFrom.length === 0 ? some(site.needServer) : [];
  return [
    ...some(site.missing).map((path) => `The page asks for ${path}, which is not there.`),
    ...some(site.miscased).map(
      (path) => `${path} differs in letter case from the file’s name, which breaks on Linux.`,
    ),
    ...(needsServer
      ? [
          `It works only from a server. Opened from disk with a double click, it cannot load ${needsServer}, and may hang or stay blank. Build your files into the page, or say how to serve it.`,
        ]
      : []),
  ];
}

function notesOn({ borrowed, blocked }: Evidence, { builtFrom }: ReadyPage): string[] {
  return [
    ...(builtFrom.length > 0
      ? [`The marker built it from ${some(builtFrom).join(', ')}, under settings of its own.`]
      : []),
    ...some(borrowed).map(
      ([address, copy]) => `${address} was answered from the marker’s local copy of ${copy}.`,
    ),
    ...some(blocked.keys()).map((address) => `A request for ${address} was blocked.`),
  ];
}

function measuredReturns({ contacts }: Evidence): Result['returns'] {
  const rounded = contacts
    .filter(
      (contact) => isMeasured(contact) || (contact.outcome === 'flat' && !contact.paddleMoving),
    )
    .map(({ offset, angle }) => ({ offset: Number(offset.toFixed(2)), angle: Math.round(angle!) }));
  const distinct = new Map(rounded.map((each) => [`${each.offset} ${each.angle}`, each]));
  return [...distinct.values()].slice(0, MOST_RETURNS).sort((a, b) => a.offset - b.offset);
}

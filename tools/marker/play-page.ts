// Plays one page through its trials, and says what came of it.
import type { Browser } from 'playwright-core';
import { Unplayable } from '../submission/Files';
import type { ReadyPage } from '../submission/ready-page';
import { isPicture } from './browser/Network';
import { Site } from './browser/Site';
import { TabVenue } from './browser/TabVenue';
import { itemsOf, settingsOf, type Criteria } from './Checklist';
import { clipsFor, type Clips } from './clips';
import { gather } from './gather';
import type { Evidence } from './judge/Evidence';
import { judge } from './judge/judge';
import { fatalFault } from './judge/obstacles';
import { itemsWith, unsure, type Pictures, type Result } from './Result';
import { failUnwritten } from './unwritten';

const MOST_LISTED = 5;

export interface Played {
  found: Pick<Result, 'page' | 'items' | 'advice' | 'notes' | 'details'>;
  pictures: Pictures;
  clips: Clips;
  /** The submission's files that the page loaded. */
  served: Set<string>;
  /** It showed no part of a game, and no fault of its own that would explain that. */
  isBlank: boolean;
  /** It answered a key or the mouse. */
  answers: boolean;
  /** It answered, and showed every part of a game. */
  isWhole: boolean;
  /** It asked another site for a picture, and did not get it. */
  lacksPicture: boolean;
  /** Why its fails prove nothing, if the marker's build may be their cause. */
  doubt?: string;
  transient: boolean;
}

const some = <Item>(items: Iterable<Item>): Item[] => [...items].sort().slice(0, MOST_LISTED);

/**
 * A game that was left unsure for want of a picture is played again with a grey square for it.
 * The real picture may be of another size or colour, so that play can fail nothing.
 */
export async function playPage(
  browser: Browser,
  game: ReadyPage,
  criteria: Criteria,
  pictures: boolean,
): Promise<Played> {
  const first = await playOnce(browser, game, criteria, pictures, false);
  const open = itemsOf(criteria)
    .filter(
      ({ id, passesWhenBlank }) => !passesWhenBlank && first.found.items[id]?.verdict === 'unsure',
    )
    .map(({ id }) => id);
  if (!first.lacksPicture || first.transient || open.length === 0) return first;

  const second = await playOnce(browser, game, criteria, pictures, true);
  for (const id of open) {
    const { verdict, reason } = second.found.items[id]!;
    if (verdict === 'unsure') continue;
    const said = `${reason} A grey square stood in for each picture from another site`;
    first.found.items[id] =
      verdict === 'pass'
        ? { verdict, reason: `${said}.` }
        : unsure(`${said}, which may be the cause.`);
    if (second.pictures[id]) first.pictures[id] = second.pictures[id];
    if (second.clips[id]) first.clips[id] = second.clips[id];
  }
  const { isBlank, answers, transient } = second;
  return {
    ...first,
    clips: clipsFor(first.found.items, first.clips),
    isBlank: first.isBlank && isBlank,
    answers: first.answers || answers,
    transient,
  };
}

async function playOnce(
  browser: Browser,
  game: ReadyPage,
  criteria: Criteria,
  pictures: boolean,
  lendsPictures: boolean,
): Promise<Played> {
  const { files, page } = game;
  const { checklist } = criteria;
  if (!(await files.read(page)))
    throw new Unplayable(`${page} is a link that leads out of the submission.`);
  const site = new Site(files, page);
  site.lendsPictures = lendsPictures;
  await site.listen();
  try {
    const venue = new TabVenue(browser, site, game, criteria, pictures);
    const evidence = await venue
      .open()
      .then(() => gather(venue, criteria))
      .finally(() => venue.close());
    await venue.addMishaps(evidence);
    if (site.refusal) throw new Unplayable(site.refusal);

    const all = itemsOf(criteria);
    const findings = judge(all, evidence);
    if (!evidence.stop) await failUnwritten(findings, all, checklist.stages ?? [], game);
    const items = Object.fromEntries(
      Object.entries(findings).filter(([id]) => criteria.items.includes(id)),
    );
    const passes = all.some(
      (item) => !item.passesWhenBlank && findings[item.id]!.verdict === 'pass',
    );
    const wasUpset = evidence.stop === 'stall' || evidence.stop === 'crash';
    const advice = checklist.advice?.(evidence, settingsOf(criteria)) ?? [];
    return {
      found: {
        page,
        items,
        advice: [...advice, ...adviceOnErrors(evidence), ...adviceOnFiles(site, game, passes)],
        notes: notesOn(evidence, game),
        details: checklist.details?.(evidence) ?? {},
      },
      pictures: venue.pictures,
      clips: clipsFor(items, venue.clips),
      served: site.served,
      isBlank: !passes && fatalFault(evidence)?.verdict !== 'fail',
      answers: passes && evidence.answers,
      isWhole: evidence.answers && evidence.hasAllParts,
      lacksPicture:
        [...evidence.blocked].some((request) => isPicture(...request)) &&
        (!evidence.hasAllParts || !!evidence.last('error')),
      doubt: doubtOnBuild(game, evidence),
      transient: wasUpset && itemsWith({ items }, 'unsure').length > 0,
    };
  } finally {
    site.close();
  }
}

function doubtOnBuild({ standsInFor }: ReadyPage, evidence: Evidence): string | undefined {
  const throws = evidence.crash || evidence.ownError;
  if (!throws || !standsInFor) return undefined;
  return `As the marker runs the game, it raises an error that may not arise in ${standsInFor}.`;
}

function adviceOnErrors(evidence: Evidence): string[] {
  const messages = new Set(evidence.all('error').map(({ message }) => message));
  return [...messages].slice(0, MOST_LISTED).map((message) => `Uncaught error: ${message}`);
}

function adviceOnFiles(site: Site, { builtFrom }: ReadyPage, works: boolean): string[] {
  // What our own build asks of a server says nothing about the student's.
  const [needsServer] = works && builtFrom.length === 0 ? some(site.needServer) : [];
  return [
    ...some(site.missing).map((path) => `The page asks for ${path}, which is missing or empty.`),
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

// The server's side of the Copies view.
import * as v from 'valibot';
import { htmlPage } from '../reports/page';
import type { Copies, Pair } from '../similarity/Copies';
import { EVIDENCE_STYLES, PairEvidence } from '../similarity/PairEvidence';
import { Attachment } from './Attachment';
import { BadRequest } from './BadRequest';
import { Tutor } from './decide';

export const PairAnswerSchema = v.object({
  about: v.string(),
  answer: v.nullable(v.picklist(['hold', 'dismiss'])),
  by: Tutor,
});

export async function pairNamed(copies: Copies, about: string | null): Promise<Pair> {
  const pair = (await copies.findings()).pairs.find((each) => each.about === about);
  if (!pair) throw new BadRequest(404, 'These two no longer look alike.');
  return pair;
}

/** One page that needs nothing else, for whoever has to decide the case. */
export async function evidencePage(copies: Copies, about: string | null): Promise<Attachment> {
  const pair = await pairNamed(copies, about);
  const title = `${pair.a} and ${pair.b}`;
  const page = htmlPage(
    title,
    EVIDENCE_STYLES,
    <>
      <h1>Code that looks alike</h1>
      <PairEvidence pair={pair} blocks={await copies.blocksOf(pair.about)} />
    </>,
  );
  return new Attachment(`${title.replace(/[/\\]/g, ' ')}.html`, Buffer.from(page));
}

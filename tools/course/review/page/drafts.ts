// What a tutor has typed stays in the browser's storage until the server has it, or they cancel it.
import type { CommentRequest, Saved, Topic } from '../api';
import { inOrder, send } from './server';

export interface Draft {
  request: CommentRequest;
  /** Whose it is and what it is about, for a message. */
  label: string;
  /** Why the server has not taken it. */
  fault?: string;
}

/** Another marks folder may have been served from this port, but not from this path. */
const PREFIX = location.pathname;

export function nameOf({ key, line, place, isPrivate }: Topic & { key: string }): string {
  return PREFIX + JSON.stringify([key, line, place?.path, place?.line, isPrivate]);
}

export const draftCalled = (name: string): Draft | undefined =>
  JSON.parse(localStorage.getItem(name) ?? 'null') ?? undefined;

export const allDrafts = (): Draft[] =>
  Object.keys(localStorage).flatMap((name) => (name.startsWith(PREFIX) && draftCalled(name)) || []);

export const keepDraft = (draft: Draft): void =>
  localStorage.setItem(nameOf(draft.request), JSON.stringify(draft));

export const dropDraft = ({ request }: Draft): void => localStorage.removeItem(nameOf(request));

/** Gives nothing if the draft was not saved. Sending one twice does no harm. */
export async function sendDraft(draft: Draft): Promise<Saved | undefined> {
  const { request } = draft;
  const isUnchanged = (): boolean =>
    draftCalled(nameOf(request))?.request.comment === request.comment;
  try {
    const saved = await inOrder(() => send<Saved>('decide', request));
    if (isUnchanged()) dropDraft(draft);
    return saved;
  } catch (error) {
    if (isUnchanged()) keepDraft({ ...draft, fault: (error as Error).message });
    return undefined;
  }
}

// If this does not arrive, the page sends the drafts when it is next opened.
addEventListener('pagehide', () => {
  for (const { request } of allDrafts()) send('decide', request).catch(() => {});
});

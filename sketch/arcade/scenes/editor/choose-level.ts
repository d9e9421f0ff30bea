import { startDraft } from '../../formats/draft/draft-files';
import { quote } from '../../formats/json/problem';
import { distinctPaths } from '../../formats/json/Source';
import { counted } from '../../formats/wording';
import { chainOf, filesOf } from '../../rules/editor/chain';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { finished } from '../../rules/editor/edits';
import { levelPicker } from '../../view/breaker/level-picker';
import { button, element } from '../../view/dom';
import type { Stage } from '../Scene';
import type { KeptDraft } from '../../platform/kept/KeptDraft';

/** A thumbnail, a word on where its level is from, and what choosing it does. */
interface Choice {
  level: DraftLevel;
  note: string;
  choose(): void;
}

/** Each group is numbered from 1, so that a level of the campaign keeps its own number. */
function offer(
  { page, sprites }: Stage,
  title: string,
  groups: Choice[][],
  ...above: Node[]
): void {
  const pickerOf = (choices: Choice[]): HTMLElement => {
    const entries = choices.map(({ level, note }) => ({
      level: finished(level),
      note,
      isCurrent: false,
    }));
    return levelPicker(entries, sprites, (index) => {
      dialog.close();
      choices[index]!.choose();
    });
  };
  const pickers = groups.filter((choices) => choices.length > 0).map(pickerOf);
  const dialog = page.openDialog(title, ...above, ...pickers);
}

/** Level files that were opened together are edited together. A set's levels are each by itself. */
function openedChoices(levels: readonly DraftLevel[], open: (level: DraftLevel) => void): Choice[] {
  const files = levels.filter(({ original }) => original);
  const paths = distinctPaths(files.map(({ original }) => original!.file));
  return levels.map((level) => ({
    level,
    note: paths[files.indexOf(level)] ?? level.set?.name ?? 'Opened',
    choose() {
      const together = level.original ? files : [level];
      open(chainOf(together.map(startDraft), together.indexOf(level)));
    },
  }));
}

function draftChoices(drafts: readonly DraftLevel[], use: (draft: DraftLevel) => void): Choice[] {
  return drafts.map((level) => {
    const files = level.chain ? counted(filesOf(level).length, 'file') : level.original?.file;
    return {
      level,
      note: files ? `Earlier draft, ${files}` : 'Earlier draft',
      choose: () => use(level),
    };
  });
}

/** Calls `open` with a draft of levels that have just been opened. Of several, the user says which. */
export function chooseOpened(
  stage: Stage,
  levels: readonly DraftLevel[],
  open: (level: DraftLevel) => void,
): void {
  const choices = openedChoices(levels, open);
  if (choices.length === 1) choices[0]!.choose();
  else offer(stage, 'Choose a level to edit', [choices]);
}

/** "Start from…" */
export function chooseStart(stage: Stage, kept: KeptDraft): void {
  const open = (level: DraftLevel): void => kept.open(level);
  const campaign = [...stage.campaign.values()].map((level) => {
    return { level, note: 'Campaign', choose: () => open(startDraft(level)) };
  });
  const earlier = draftChoices(kept.others.toReversed(), open);
  const tidy = button('Delete a draft…', () => {
    stage.page.closeDialog();
    chooseToDelete(stage, kept, 'The oldest is first.');
  });
  const groups = [earlier, openedChoices(stage.opened, open), campaign];
  const above = earlier.length > 0 ? [element('div', { class: 'row' }, tidy)] : [];
  offer(stage, 'Choose a level to edit', groups, ...above);
}

export function chooseToDelete(stage: Stage, kept: KeptDraft, advice: string): void {
  const choices = draftChoices(kept.others, (draft) => {
    const question = `${quote(finished(draft).name)} cannot be had back once it is deleted.`;
    stage.page.ask('Delete this draft?', question, 'Delete', () => kept.forget(draft));
  });
  offer(stage, 'Choose a draft to delete', [choices], element('p', {}, advice));
}

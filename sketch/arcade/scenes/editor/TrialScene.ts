import type p5 from 'p5';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { button, keyGuide, setHidden } from '../../view/dom';
import { BreakerScene } from '../breaker/BreakerScene';
import type { Stage } from '../Scene';
import { chooseOpened } from './choose-level';
import type { Workbench } from './Workbench';

function backToEditor(): void {
  location.hash = 'editor';
}

/** `#editor/try`: the draft, played as an ordinary game that counts for nothing. */
export class TrialScene extends BreakerScene {
  private readonly endButton = button('Keep editing', backToEditor, { hidden: '' });

  constructor(
    stage: Stage,
    level: LevelData,
    private readonly bench: Workbench,
  ) {
    // Levels that the player has opened elsewhere would be played in place of the draft.
    super({ ...stage, opened: [] }, [level]);
    stage.page.panel.prepend(
      button('Back to the editor', backToEditor, { class: 'primary', title: 'Esc' }),
    );
    stage.page.overlay.append(this.endButton);
  }

  /** The next trial is of the draft as it is by then. */
  override get isUnderWay(): boolean {
    return false;
  }

  override draw(p: p5, blend: number): void {
    super.draw(p, blend);
    setHidden(this.endButton, !this.outcome());
  }

  override keyPressed(code: string): void {
    if (code === 'Escape') backToEditor();
    else super.keyPressed(code);
  }

  override openLevels(levels: readonly LevelData[]): void {
    chooseOpened(this.stage, levels, (level) => {
      this.bench.open(level);
      backToEditor();
    });
  }

  protected override guide(): HTMLElement {
    const guide = super.guide();
    guide.append(...keyGuide([[['Esc'], 'Back to the editor']]).childNodes);
    return guide;
  }
}

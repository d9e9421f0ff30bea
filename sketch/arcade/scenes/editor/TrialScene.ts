import type p5 from 'p5';
import { FIELD } from '../../../Body';
import { KeptGames } from '../../platform/kept/KeptGames';
import { Store } from '../../platform/kept/Store';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { arcadeOptions } from '../../rules/breaker/options';
import { button, keyGuide, setHidden } from '../../view/dom';
import { BreakerScene } from '../breaker/BreakerScene';
import { onePlayer } from '../breaker/Players';
import type { Scene, Stage } from '../Scene';
import { chooseOpened } from './choose-level';
import type { KeptDraft } from '../../platform/kept/KeptDraft';

function backToEditor(): void {
  location.hash = 'editor';
}

/** `#editor/try`: the draft, played as an ordinary game that counts for nothing and is not kept. */
export class TrialScene implements Scene {
  readonly field = FIELD;
  readonly keepsLinks = true;
  private readonly play: BreakerScene;
  private readonly endButton = button('Keep editing', backToEditor, { hidden: '' });

  constructor(
    private readonly stage: Stage,
    levels: LevelData[],
    private readonly kept: KeptDraft,
  ) {
    const players = onePlayer(stage);
    const games = new KeptGames(new Store(() => undefined));
    // Levels that the player has opened elsewhere would be played in place of the draft.
    this.play = new BreakerScene(
      { ...stage, opened: [], games },
      {
        route: 'editor/try',
        levels,
        players,
        options: arcadeOptions(stage.saves.settings.difficulty),
      },
    );
    const back = button('Back to the editor', backToEditor, { title: 'Esc' });
    stage.page.offers.append(back, this.endButton);
    stage.page.addToMenu(() => ({
      actions: [],
      help: [keyGuide([[['Esc'], 'Back to the editor']])],
    }));
  }

  get speed(): number {
    return this.play.speed;
  }

  step(): void {
    this.play.step();
  }

  draw(p: p5, blend: number): void {
    this.play.draw(p, blend);
    setHidden(this.endButton, !this.play.game.isOver);
  }

  keyPressed(code: string): void {
    if (code === 'Escape') backToEditor();
    else this.play.keyPressed(code);
  }

  pause(): void {
    this.play.pause();
  }

  openLevels(levels: readonly LevelData[]): void {
    chooseOpened(this.stage, levels, (level) => {
      this.kept.open(level);
      backToEditor();
    });
  }
}

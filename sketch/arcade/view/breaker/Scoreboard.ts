import type { Effect } from '../../rules/breaker/Effects';
import type { Game } from '../../rules/game/Game';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import { STEPS_PER_SECOND } from '../../rules/time';
import { element, setHidden, setText } from '../dom';
import type { Sprites } from '../Sprites';
import { Stat } from '../Stat';
import { formatScore } from '../../formats/wording';

/** Level, score, lives and power-ups. They are HTML beside the field, so they hide no brick. */
export class Scoreboard {
  private readonly level = new Stat('Level', 'wide');
  private readonly scores: Stat[];
  private readonly lives = new Stat('Lives', 'lives');
  private readonly combo = new Stat('Combo', 'combo');
  private readonly effects = element('ul', { class: 'effects', 'aria-label': 'Power-ups' });
  /** The kinds and players that the list was last made for, and its timers. */
  private listed = '';
  private timers: HTMLElement[] = [];

  constructor(
    hud: HTMLElement,
    private readonly sprites: Sprites,
    { classic, players }: Game['options'],
  ) {
    const names = players === 1 ? ['Score'] : ['Player 1', 'Player 2'];
    this.scores = names.map(
      (name, player) => new Stat(name, players > 1 ? `player-${player + 1}` : 'score'),
    );
    setHidden(this.combo.element, classic || players > 1);
    const stats = [this.level, ...this.scores, this.lives, this.combo];
    hud.replaceChildren(...stats.map((stat) => stat.element), this.effects);
  }

  show(game: Game, levelLabel: string, combo: number): void {
    this.level.show(game.level.name, levelLabel);
    this.scores.forEach((stat, player) => stat.show(formatScore(game.scores[player] ?? 0)));
    this.lives.show(String(game.lives));
    this.combo.show(combo > 1 ? `×${combo}` : '–');
    this.showEffects(game.rally.effects.active, game.options.players > 1);
  }

  private showEffects(active: readonly Effect[], namesPlayer: boolean): void {
    const listed = active.map(({ kind, player }) => kind + player).join();
    if (listed !== this.listed) {
      this.listed = listed;
      this.timers = active.map(() => element('b'));
      const items = active.map(({ kind, player }, index) => {
        const { label, sprite, shared, isBad } = POWER_UPS[kind];
        const owner = namesPlayer && !shared ? `P${player + 1} ` : '';
        const icon = element('img', { src: this.sprites.url(sprite), alt: '' });
        const parts = [icon, owner, element('span', {}, label), ' ', this.timers[index]!];
        return element('li', { class: isBad ? 'bad' : '' }, ...parts);
      });
      this.effects.replaceChildren(...items);
    }
    active.forEach(({ stepsLeft }, index) => {
      setText(this.timers[index]!, `${Math.ceil(stepsLeft / STEPS_PER_SECOND)} s`);
    });
  }
}

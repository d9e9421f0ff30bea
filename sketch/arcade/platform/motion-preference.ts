const query = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether the player has asked their system for less motion. It can change during play. */
export function prefersCalm(): boolean {
  return query.matches;
}

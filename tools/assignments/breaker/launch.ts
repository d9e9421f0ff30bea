// How the things that a player does to launch a ball are told apart and named.
import type { Action } from '../../marker/observations';

export const isSpace = (action: Action): boolean => 'key' in action && action.key === ' ';

export const meansOf = (action: Action): string =>
  'key' in action ? `the key ${action.key.replace(/^.$/, action.key.toUpperCase())}` : 'a click';

import { BREAKER_ROUTES } from './breaker/routes';
import { EDITOR_ROUTES } from './editor/routes';
import { ENDLESS_ROUTES } from './endless/routes';
import { ONLINE_ROUTES } from './online/routes';
import type { Route } from './Scene';
import { SPACE_WARS_ROUTES } from './space-wars/routes';

const ROUTES: Record<string, Route> = {
  ...BREAKER_ROUTES,
  ...ENDLESS_ROUTES,
  ...ONLINE_ROUTES,
  ...EDITOR_ROUTES,
  ...SPACE_WARS_ROUTES,
};

/** `#online/ABC` is the route `online` with the argument `ABC`. An unknown one is the campaign. */
export function findRoute(hash: string): { name: string; route: Route; argument?: string } {
  const [first = '', ...rest] = hash.slice(1).split('/');
  const name = Object.hasOwn(ROUTES, first) ? first : '';
  return { name, route: ROUTES[name]!, argument: rest.length > 0 ? rest.join('/') : undefined };
}

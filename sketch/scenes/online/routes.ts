import type { Route } from '../Scene';

export const ONLINE_ROUTES: Record<string, Route> = {};

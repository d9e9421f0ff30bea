import type { Route } from '../Scene';

export const SPACE_WARS_ROUTES: Record<string, Route> = {};

import type { Route } from '../Scene';

export const EDITOR_ROUTES: Record<string, Route> = {};

import { boost } from './boost';
import { flame } from './flame';
import { heading } from './heading';
import { inertia } from './inertia';
import { ship } from './ship';
import { wrap } from './wrap';

/** The items that the survey cannot settle. */
export const FLOWN_ITEMS = [boost, flame, inertia, wrap];
export const ITEMS = [ship, heading, ...FLOWN_ITEMS];

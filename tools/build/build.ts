import { mkdirSync, rmSync } from 'node:fs';
import { buildAssignment } from './assignment';
import { buildCommand } from './command';
import { buildLibrary } from './library';
import { buildPage } from './page';
import { buildReview } from './review';
import { buildSchema } from './schema';
import { buildStarter } from './starter';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const BUILDS = [
  buildPage,
  buildAssignment,
  buildCommand,
  buildLibrary,
  buildSchema,
  buildReview,
  buildStarter,
];
Promise.all(BUILDS.map((build) => build())).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

import { mkdirSync, rmSync } from 'node:fs';
import { buildCommand } from './command';
import { buildLibrary } from './library';
import { buildPage } from './page';
import { buildSchema } from './schema';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
Promise.all([buildPage(), buildCommand(), buildLibrary(), buildSchema()]).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

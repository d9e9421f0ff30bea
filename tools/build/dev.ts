// `npm run dev`: serves both pages, and rebuilds and reloads them whenever a source file is saved.
import { mkdirSync } from 'node:fs';
import { serveOnSave } from '../starter/serve';
import { buildAssignment } from './assignment';
import { buildPage } from './page';

mkdirSync('dist', { recursive: true });
void serveOnSave(
  () => Promise.all([buildPage(), buildAssignment()]),
  (path) => (path === '/assignment.html' ? 'dist/assignment.html' : 'dist/breaker.html'),
).then((address) => console.log(`Open ${address}`));

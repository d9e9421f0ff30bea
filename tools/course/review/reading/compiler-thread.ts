// The thread in which Compiler has types checked.
import { parentPort } from 'node:worker_threads';
import { typeErrorsIn } from './type-errors';

parentPort!.on('message', (files) => parentPort!.postMessage(typeErrorsIn(files)));

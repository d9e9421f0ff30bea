import { buildCommand } from './command';

void buildCommand();

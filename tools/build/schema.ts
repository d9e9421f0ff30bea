import { writeFile } from 'node:fs/promises';
import { toJsonSchema } from '@valibot/to-json-schema';
import { LevelSchema } from '../../sketch/arcade/formats/level/level-schema';

/** Writes the JSON Schema with which code editors complete a level, from the reader's own schema. */
export async function buildSchema(): Promise<void> {
  const schema = { title: 'Breaker level', ...toJsonSchema(LevelSchema) };
  await writeFile('dist/level.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
}

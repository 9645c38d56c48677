import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import type { z } from 'zod';

/** A JSON file in the app's settings folder. It holds only conveniences, so a failure never stops the app. */
export function settingsFile<T>(name: string, schema: z.ZodType<T>) {
  const path = () => join(app.getPath('userData'), name);
  return {
    read(): T | null {
      try {
        return schema.parse(JSON.parse(readFileSync(path(), 'utf8')));
      } catch {
        return null;
      }
    },
    write(value: T): void {
      try {
        writeFileSync(path(), JSON.stringify(value));
      } catch (error) {
        console.error(`Could not write ${name}.`, error);
      }
    },
  };
}

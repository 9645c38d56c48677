import { readFileSync, writeFileSync } from 'node:fs';
import { inUserData } from './user-data';

/** A JSON file in the app's settings folder. It holds only conveniences, so a failure never stops the app. `parse` may throw. */
export function settingsFile<T>(name: string, parse: (json: unknown) => T | null) {
  const path = () => inUserData(name);
  return {
    read(): T | null {
      try {
        return parse(JSON.parse(readFileSync(path(), 'utf8')));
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

import type { Export, Outcome } from '../../bridge';
import { desktop } from './desktop';
import { store } from './store';

/** Makes an export and hands it to main, then tells the user how that ended. */
export function runExport<T>(send: () => Promise<Outcome<T>>, done: (value: T) => string): void {
  send().then(
    (outcome) => store().sayOutcome('export', outcome, done),
    (error: unknown) => {
      console.error(error);
      store().sayFault(`Nothing was exported. ${error instanceof Error ? error.message : ''}`, 'export');
    },
  );
}

export const save = (make: () => Promise<Export>): void =>
  runExport(
    async () => desktop().saveExport(await make()),
    (name) => `Saved ${name}.`,
  );

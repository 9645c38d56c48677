import type { Export, Outcome } from '../../bridge';
import { desktop } from './desktop';
import { store } from './store';

/** Makes an export and hands it to main, then tells the user how that ended. */
export function runExport<T>(send: () => Promise<Outcome<T>>, done: (value: T) => string): void {
  const { say } = store();
  send().then(
    (outcome) => {
      if (outcome.status === 'done') say({ kind: 'done', about: 'export', text: done(outcome.value) });
      if (outcome.status === 'failed') say({ kind: 'fault', about: 'export', text: outcome.message });
    },
    (error: unknown) => {
      console.error(error);
      say({
        kind: 'fault',
        about: 'export',
        text: `Nothing was exported. ${error instanceof Error ? error.message : ''}`,
      });
    },
  );
}

export const save = (make: () => Promise<Export>): void =>
  runExport(
    async () => desktop().saveExport(await make()),
    (name) => `Saved ${name}.`,
  );

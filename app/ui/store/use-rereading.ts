import { useEffect, useEffectEvent, useState } from 'react';
import type { Outcome } from '../../bridge';
import type { ReadOptions } from '../../core/model/read-options';
import { desktop } from './desktop';

/**
 * Reads a file again whenever the options change. `refused` gives what to show if a reading fails.
 * `busy` is true until the result matches the latest options.
 */
export function useRereading<T>(
  first: T,
  options: ReadOptions,
  read: (job: string, options: ReadOptions) => Promise<Outcome<T>>,
  refused: (last: T, fault: string) => T,
): { imported: T; busy: boolean } {
  const wanted = JSON.stringify(options);
  const [latest, setLatest] = useState({ asked: '{}', imported: first });
  const busy = latest.asked !== wanted;
  const start = useEffectEvent(async (job: string) => {
    const outcome = await read(job, options);
    if (outcome.status === 'cancelled') return null;
    return {
      imported: outcome.status === 'done' ? outcome.value : refused(latest.imported, outcome.message),
    };
  });
  useEffect(() => {
    if (!busy) return undefined;
    const job = crypto.randomUUID();
    let current = true;
    void start(job).then((result) => {
      if (!current || !result) return;
      current = false;
      setLatest({ asked: wanted, ...result });
    });
    return () => {
      if (current) void desktop().cancel(job);
      current = false;
    };
  }, [busy, wanted]);
  return { imported: latest.imported, busy };
}

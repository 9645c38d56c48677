import type { Progress } from '../../app/core/base';
import { showProgress, warn } from './terminal';

const EVERY_MS = 30_000;

/** For work that takes minutes. Where the output is no terminal, it writes a line at the start and then now and then. */
export async function withLongProgress<T>(
  work: (onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  if (process.stderr.isTTY) return work(showProgress);
  let latest = '';
  let timer: NodeJS.Timeout | undefined;
  const say = () => warn(latest);
  try {
    return await work(({ label }) => {
      latest = label;
      if (timer) return;
      say();
      timer = setInterval(say, EVERY_MS);
    });
  } finally {
    clearInterval(timer);
  }
}

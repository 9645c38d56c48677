import { formatCount, plural } from '../../core/base';

interface Kept {
  count: number;
  bytes: number;
  limit: number;
}

const size = (bytes: number) =>
  bytes < 1e9
    ? `${formatCount(Math.ceil(bytes / 1e6))} MB`
    : `${formatCount(Math.round(bytes / 1e8) / 10)} GB`;

export const keptInstallsWords = ({ count, bytes, limit }: Kept): string =>
  `${count === 0 ? 'No installs are kept' : `Trials keep ${plural(count, 'install')} (${size(bytes)})`}. The limit is ${size(limit)}.`;

export function clearedWords(before: Kept, after: Kept): string {
  const freed = size(Math.max(0, before.bytes - after.bytes));
  const cleared = `Cleared ${plural(Math.max(0, before.count - after.count), 'install')} (${freed}).`;
  return after.count === 0 ? cleared : `${cleared} Kept ${formatCount(after.count)} that a trial is using.`;
}

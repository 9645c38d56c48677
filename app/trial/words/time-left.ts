import { formatCount, plural } from '../../core/base';
import type { CheckCounts } from '../tasks/time-left';

export function roughTime(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return 'Under a minute';
  return `About ${minutes < 90 ? plural(minutes, 'minute') : plural(Math.round(minutes / 30) / 2, 'hour')}`;
}

export function checkProgressWords(
  wanted: number,
  { held, dropped }: CheckCounts,
  left: number | null,
): string {
  const drops = dropped > 0 ? `, ${formatCount(dropped)} dropped` : '';
  const time = left === null ? '' : `. ${roughTime(left)} left`;
  return `Checking ${plural(wanted, 'task')}: ${formatCount(held)} held${drops}${time}`;
}

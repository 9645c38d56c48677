import { formatCount, plural } from '../../core/base';
import { CHECK, type CheckCounts } from '../tasks/time-left';

export function roughTime(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return 'Under a minute';
  return `About ${minutes < 90 ? plural(minutes, 'minute') : plural(Math.round(minutes / 30) / 2, 'hour')}`;
}

/** Nothing has been timed before a check, so this gives the pace for tests of a stated length. */
export function checkTimeWords(tasks: number): string {
  const time = roughTime((tasks * CHECK.runsOfTests * 60) / CHECK.atOnce).toLowerCase();
  return `If setup is quick and a task’s tests take a minute, checking ${plural(tasks, 'task')} takes ${time}.`;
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

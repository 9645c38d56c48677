import { hashOf } from '../../core/base';
import type { Setup } from '../attempts/attempt';

/** These change how a run is carried out, or which repeat it is, and not who is being tried. */
const INCIDENTAL =
  /(^|\.)(seed|max_?(connections|retries)|adaptive_connections|(attempt_)?timeout|cache(_prompt)?|batch|headers)$|(key|secret|password|token)$/i;

const isUnset = (value: unknown) =>
  value === null || value === undefined || (typeof value === 'object' && Object.keys(value).length === 0);

/** A setting may hold a prompt, a path or an address, so only a short plain value is kept as written. */
function settingText(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return /^([\w.+-]{1,30}|#\w{8})$/.test(text) ? text : `#${hashOf(value).slice(0, 8)}`;
}

export const settingsOf = (given: Record<string, unknown>): Setup['settings'] =>
  Object.fromEntries(
    Object.entries(given)
      .filter(([key, value]) => !INCIDENTAL.test(key) && !isUnset(value))
      .map(([key, value]) => [key, settingText(value)]),
  );

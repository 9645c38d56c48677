const escaped = (name: string) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Whether a text has one of `names` as whole words, other than within one of the `longer` names. */
export function mentionOf(names: readonly string[], longer: readonly string[]): (text: string) => boolean {
  const others = new Set(longer.map((name) => name.toLowerCase()));
  const own = new Set(names.map((name) => name.toLowerCase()).filter((name) => name && !others.has(name)));
  if (own.size === 0) return () => false;
  const sought = [...own];
  const all = [...sought, ...[...others].filter((other) => sought.some((name) => other.includes(name)))];
  const choices = all.sort((a, b) => b.length - a.length).map(escaped);
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return (text) => [...text.toLowerCase().matchAll(pattern)].some(([found]) => own.has(found));
}

/** Every text in a value, a line each. */
export const textsIn = (value: unknown): string =>
  typeof value === 'string'
    ? value
    : typeof value === 'object' && value !== null
      ? Object.values(value).map(textsIn).filter(Boolean).join('\n')
      : '';

/** Writes a number as "12,345.5". Intl is not used, because its first call would slow the launch. */
export const formatCount = (count: number): string =>
  String(Number(count.toFixed(3))).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

const THOUSANDS = ['', 'K', 'M', 'B', 'T'];

/** "1.25M", to three figures. */
export function formatCompact(value: number): string {
  // The digits are rounded as they are written, since 1.005 is stored as a little less.
  const [digits = '', power = ''] = Math.abs(value).toExponential().split('e');
  const rounded = Number(`${Math.round(Number(`${digits}e2`))}e${Number(power) - 2}`);
  const step = Math.max(
    0,
    THOUSANDS.findLastIndex((_, at) => rounded >= 1000 ** at),
  );
  return `${value < 0 ? '-' : ''}${Number((rounded / 1000 ** step).toPrecision(3))}${THOUSANDS[step] ?? ''}`;
}

/** "1 row", "2,294 rows". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** "A, B and C"; past `most` names, "A, B and 4 more". */
export function listOf(names: readonly string[], most = Infinity, joint = 'and'): string {
  const shown =
    names.length > most + 1 ? [...names.slice(0, most), `${formatCount(names.length - most)} more`] : names;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} ${joint} ${shown.at(-1) ?? ''}`;
}

/** A 0–1 share as a whole percentage that never rounds some to none, or most to all. */
export function formatShare(share: number): string {
  if (share > 1e-9 && share < 0.005) return 'under 1%';
  if (share < 1 - 1e-9 && share >= 0.995) return 'over 99%';
  return `${Math.round(share * 100)}%`;
}

export function formatDollars(dollars: number): string {
  if (dollars > 0 && dollars < 0.01) return `$${Number(dollars.toPrecision(2)).toString()}`;
  return dollars >= 1000 ? `$${formatCount(Math.round(dollars))}` : `$${dollars.toFixed(2)}`;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Orders the same on every machine, which localeCompare does not. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Imported text with its control and direction characters shown as �, and its line breaks as spaces. */
export const printable = (text: string): string =>
  text.replace(/[\t\r\n]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

const SMALL_NUMBERS = ['none', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

/** A count for running text: "four", but "27". */
export const countInWords = (count: number): string => SMALL_NUMBERS[count] ?? formatCount(count);

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const verb = (subjects: readonly unknown[], one: string, many: string): string =>
  subjects.length === 1 ? one : many;

/** Two figures, since a bill is an estimate: "$25,000", "$76", "$4.20". */
export function roughDollars(dollars: number): string {
  const rounded = Number(dollars.toPrecision(2));
  return rounded >= 10 ? `$${formatCount(rounded)}` : formatDollars(rounded);
}

/** As `listOf`, for things that have names. */
export const listNames = (
  things: readonly { name: string }[],
  most?: number,
  joiner?: Parameters<typeof listOf>[2],
): string =>
  listOf(
    things.map(({ name }) => name),
    most,
    joiner,
  );

import { z } from 'zod';
import { type Fields, hashOf, isFields, isList } from '../../core/base';
import { snapshotIn } from '../migrations/migrate';

const Hashes = z.object({ content: z.string(), parts: z.record(z.string(), z.string()) });
type Hashes = z.infer<typeof Hashes>;

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

const boardName = (entry: unknown) => String(fieldsOf(fieldsOf(snapshotIn(entry)).board).name);

interface Part {
  key: string;
  subject: string;
  value: unknown;
}

/** Every field falls in exactly one part: whatever has none of its own is a setting, or in the header. */
function partsOf({ report, results, ...header }: Fields): Part[] {
  const { title, notes, decision, decidedBy, decidedOn, profile, boards, rounds, archive, ...settings } =
    fieldsOf(report);
  // A file that says neither who decided nor when has a hash of the words alone.
  const record = decidedBy || decidedOn ? { decision, decidedBy, decidedOn } : decision;
  const boardParts = (isList(boards) ? boards : []).map((entry, index) => ({
    key: `board ${index + 1}`,
    subject: `${boardName(entry)}: the board’s data, facts or choices were`,
    value: entry,
  }));
  return [
    {
      key: 'header',
      subject: 'The day of saving, the method’s version or another header field was',
      value: header,
    },
    { key: 'title', subject: 'The title was', value: title },
    { key: 'notes', subject: 'The notes were', value: notes },
    { key: 'decision', subject: 'The decision was', value: record },
    { key: 'profile', subject: 'The profile of the work was', value: profile },
    {
      key: 'settings',
      subject: 'The settings, such as the thresholds or the as-of date, were',
      value: settings,
    },
    ...boardParts,
    ...(isList(rounds) ? rounds : []).map((value, index) => ({
      key: `round ${index + 1}`,
      subject: `Round ${index + 1} of the decision was`,
      value,
    })),
    ...(archive ? [{ key: 'archive', subject: 'The closed rounds’ reports were', value: archive }] : []),
    { key: 'results', subject: 'The saved results were', value: results },
  ];
}

function hashParts(parts: Part[]): Hashes {
  const hashes = Object.fromEntries(parts.map(({ key, value }) => [key, hashOf(value)]));
  return { content: hashOf(hashes), parts: hashes };
}

export const hashesOf = (content: Fields): Hashes => hashParts(partsOf(content));

/** What was changed since `written` was worked out. It takes the file's own fields, before any migration or default. */
export function changedParts(content: Fields, written: unknown): string[] {
  const saved = Hashes.safeParse(written).data;
  if (!saved)
    return ['The report’s hashes were removed or damaged, so any part of it may have been changed.'];
  const parts = partsOf(content);
  const now = hashParts(parts);
  const changed = [
    ...parts
      .filter(({ key }) => saved.parts[key] !== now.parts[key])
      .map(({ subject }) => `${subject} changed after saving.`),
    ...new Set(
      Object.keys(saved.parts)
        .filter((key) => !(key in now.parts))
        .map((key) => `A ${key.startsWith('board') ? 'board' : 'round'} was taken out after saving.`),
    ),
  ];
  return changed.length > 0 || saved.content === now.content
    ? changed
    : ['The content hash does not match the report.'];
}

import { z } from 'zod';
import { Day, InputError, isFields } from '../../base';

export const StatedCount = z.int().nonnegative();
export const Share = z.number().min(0).max(1);
export const Percentage = z.number().min(0).max(100);
export const StatedAmount = z.number().nonnegative().nullish();
export const StatedText = z.string().nullish();

/** Whether this is a list in which some record has all of these fields. */
export const listsRecords = (list: unknown, ...fields: string[]): boolean =>
  Array.isArray(list) && list.some((record) => isFields(record) && fields.every((field) => field in record));

/** The day of a timestamp. */
export const dayOfStamp = (stamp: string | null | undefined): string | null =>
  Day.safeParse(stamp?.slice(0, 10)).data ?? null;

/** The data of a file that has been recognised as a publisher's. A field that does not fit is named. */
export function inLayout<Layout extends z.ZodType>(
  file: string,
  layout: Layout,
  data: unknown,
): z.output<Layout> {
  const parsed = layout.safeParse(data);
  if (parsed.success) return parsed.data;
  const path = parsed.error.issues[0]?.path ?? [];
  throw new InputError({
    file,
    place: path
      .map((step) => (typeof step === 'number' ? `entry ${String(step + 1)}` : String(step)))
      .join(', '),
    problem: 'This value is missing, or is not of the kind that the publisher writes here.',
    remedy: 'Correct it, or download the file again.',
  });
}

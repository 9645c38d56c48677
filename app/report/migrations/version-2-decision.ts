// Version 2 counted the boards on which an option was ahead, and took each bill from one board.
import { z } from 'zod';
import type { Fields } from '../../core/base';
import { Bounds, figure, names } from '../../core/findings/finding';
import type { Parse } from './fill';

const Saved = z.object({
  results: z.looseObject({
    decision: z.looseObject({
      today: z.string().nullable(),
      pair: z.object({ challenger: z.string() }).loose().nullable(),
      challenger: z.string().nullable(),
      shortlist: names,
      columns: z.array(
        z.looseObject({ board: z.string().nullable(), name: z.string(), date: z.string().nullable() }),
      ),
      options: z.array(
        z.looseObject({
          name: z.string(),
          aheadOn: names,
          tiedOn: names,
          behindOn: names,
          bill: z.looseObject({ monthly: figure, column: figure, ratio: figure, ratios: Bounds.nullable() }),
        }),
      ),
    }),
    recommendation: z.looseObject({}),
  }),
});

/** The saved decision in today's shape. Its tallies stand where leads now do, and a bill's band is the range that it was saved with. */
export function withVersion3Decision(content: Fields, parse: Parse): Fields {
  const { results } = parse(Saved, content);
  const { decision, recommendation } = results;
  const options = decision.options.map(({ bill: { column, ratios, ...bill }, ...option }) => {
    const todays = bill.monthly !== null && bill.ratio ? bill.monthly / bill.ratio : null;
    const band = ratios && todays !== null ? { low: todays * ratios.low, high: todays * ratios.high } : null;
    const sources = decision.columns.filter((_, at) => at === column);
    return { ...option, bill: { ...bill, band, ratioBand: ratios, sources } };
  });
  const standings = options.map(({ name, aheadOn, tiedOn, behindOn }) => {
    const boards = aheadOn.length + tiedOn.length + behindOn.length;
    const tally = boards > 0 ? `Ahead on ${aheadOn.length} of ${boards}` : '';
    return { name, standing: decision.shortlist.includes(name) ? 'Shortlisted' : tally, note: '' };
  });
  const entrant = decision.challenger ?? decision.pair?.challenger;
  return {
    ...content,
    results: {
      ...results,
      decision: { ...decision, options, entrants: entrant ? [entrant] : [] },
      recommendation: { ...recommendation, options: standings },
    },
  };
}

import { z } from 'zod';
import { Day } from '../../../core/base';
import { Report } from '../../model/report';
import { StoredResults } from './results';

const version = z.int().positive();

/** Version 2 of a report's file, unpacked, and without its `format`, `version` and `hashes`. */
export const StoredFile = z.object({
  method: version,
  methods: z.object({
    rule: version,
    pair: version,
    cost: version,
    compare: version,
    trial: version,
    decision: version,
  }),
  workedOut: z.array(z.enum(['decision'])).default([]),
  savedOn: Day,
  typing: z.object({ screen: z.string(), label: z.string(), nth: z.int(), text: z.string() }).optional(),
  report: Report,
  results: StoredResults,
});
export type StoredFile = z.output<typeof StoredFile>;

// A review's operations. Judgements are written by main itself, since a worker is slower to start than a key to press.
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Outcome } from '../../app/bridge';
import { PlacedMark, type ReviewRecord, finished, withMark } from '../../app/trial/review/record';
import { failure } from './failure';
import { type Handlers, Id, runOnTicket } from './handler';
import { NO_TICKET, pathOf } from './tickets';

/** Each reads the record and writes it whole, so they take turns. */
const inTurn = pLimit(1);

function change(ticket: string, how: (record: ReviewRecord) => ReviewRecord): Promise<Outcome<null>> {
  const folder = pathOf(ticket);
  if (folder === undefined) return Promise.resolve(NO_TICKET);
  return inTurn(async () => {
    try {
      await (await import('../trial/files/review-record')).changeRecord(folder, how);
      return { status: 'done', value: null };
    } catch (error) {
      return failure(error, folder);
    }
  });
}

export const REVIEW_OPERATIONS = {
  openReview: {
    args: z.tuple([
      Id,
      z.object({
        folder: Id,
        attempts: z.array(z.string()),
        earlier: z.array(Id),
        withoutKept: z.boolean(),
        more: z.boolean(),
      }),
    ]),
    run(window, id, request) {
      const json = JSON.stringify({
        ...request,
        earlier: request.earlier.flatMap((each) => pathOf(each) ?? []),
      });
      return inTurn(() => runOnTicket('openReview', window, id, request.folder, json));
    },
  },
  markPatch: {
    args: z.tuple([Id, PlacedMark]),
    run: (_window, folder, mark) => change(folder, (record) => withMark(record, mark)),
  },
  finishReview: { args: z.tuple([Id]), run: (_window, folder) => change(folder, finished) },
} satisfies Partial<Handlers>;

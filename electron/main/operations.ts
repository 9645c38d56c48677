import { isAbsolute } from 'node:path';
import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Channels, Outcome } from '../../app/bridge';
import { ReadOptions } from '../../app/core/model/read-options';
import { Profile } from '../../app/core/profile';
import { writeProfileFile } from '../../app/report/file/profile';
import { answerClose } from './closing';
import { askToOpen, askToSave, askToSaveProfile, PICK_KINDS } from './dialogs';
import { currentDocument, readReport, saveReport, showDocument } from './document';
import { Bytes, copyImage, copyText, ExportRequest, saveExport, saveTo } from './export';
import { type Handler, type Handlers, Id, inWorker, onBranch, progressTo, runOnTicket } from './handler';
import { library, libraryBoards, libraryPrices, updateBoards } from './library';
import { pickPaths } from './pick-paths';
import { recentReports } from './recent';
import { keepRecovery, recover } from './recovery';
import { REVIEW_OPERATIONS } from './review-operations';
import type { BoardRequest } from './tasks';
import { downloadBoard, originOf, pickPasted } from './temp-sources';
import { TRIAL_OPERATIONS } from './trial-operations';
import { cancelJob } from './workers';

async function saveProfile(window: BrowserWindow, profile: Profile): Promise<Outcome<string>> {
  const path = await askToSaveProfile(window, profile.name ?? profile.scans[0]?.name ?? 'team');
  return saveTo(path, () => writeProfileFile(profile));
}

const OPERATIONS: Handlers = {
  ...TRIAL_OPERATIONS,
  ...REVIEW_OPERATIONS,
  pick: {
    args: z.tuple([z.enum(PICK_KINDS)]),
    run: async (window, kind) => pickPaths(await askToOpen(window, kind), kind),
  },
  pickDropped: {
    args: z.tuple([z.array(z.string().refine(isAbsolute))]),
    run: (_window, paths) => pickPaths(paths),
  },
  pickPasted: {
    args: z.tuple([z.string(), z.string()]),
    run: (_window, html, text) => pickPasted(html, text),
  },
  download: {
    args: z.tuple([Id, z.string()]),
    run: (window, id, address) => downloadBoard(id, address, progressTo(window, id)),
  },
  readBoards: {
    args: z.tuple([Id, Id, ReadOptions]),
    run: (window, id, ticket, options) => {
      const request: BoardRequest = { options, origin: originOf(ticket) };
      return runOnTicket('readBoards', window, id, ticket, JSON.stringify(request));
    },
  },
  library: { args: z.tuple([]), run: library },
  libraryPrices: { args: z.tuple([]), run: libraryPrices },
  libraryBoards: { args: z.tuple([z.array(Id)]), run: (_window, ids) => libraryBoards(ids) },
  updateLibrary: { args: z.tuple([Id]), run: (window, id) => updateBoards(id, progressTo(window, id)) },
  scanRepository: onBranch('scanRepository'),
  listBranches: inWorker('listBranches'),
  readPrices: {
    args: z.tuple([Id, Id]),
    run: (window, id, ticket) => {
      const request: BoardRequest = { origin: originOf(ticket) };
      return runOnTicket('readPrices', window, id, ticket, JSON.stringify(request));
    },
  },
  readRuns: {
    args: z.tuple([Id, Id, ReadOptions]),
    run: (window, id, ticket, options) =>
      runOnTicket('readRuns', window, id, ticket, JSON.stringify(options)),
  },
  readPlan: inWorker('readPlan'),
  listChanges: onBranch('listChanges'),
  readProfile: inWorker('readProfile'),
  saveProfile: { args: z.tuple([Profile]), run: saveProfile },
  saveExport: { args: z.tuple([ExportRequest]), run: saveExport },
  copyImage: { args: z.tuple([Bytes]), run: (_window, png) => copyImage(png) },
  copyText: { args: z.tuple([z.string()]), run: (_window, text) => copyText(text) },
  setFullScreen: { args: z.tuple([z.boolean()]), run: (window, on) => window.setFullScreen(on) },
  readReport: { args: z.tuple([Id, Id]), run: (_window, job, ticket) => readReport(job, ticket) },
  saveReport: { args: z.tuple([z.string(), Id.nullable(), z.string()]), run: saveReport },
  recentReports: { args: z.tuple([]), run: recentReports },
  showDocument: { args: z.tuple([z.string(), z.boolean()]), run: showDocument },
  askToSave: { args: z.tuple([]), run: (window) => askToSave(window, currentDocument().name) },
  keepRecovery: {
    args: z.tuple([z.string(), z.object({ name: z.string(), ticket: Id.nullable() }).nullable()]),
    run: (_window, json, file) =>
      currentDocument().unsaved ? keepRecovery(json, file) : { status: 'cancelled' },
  },
  recover: { args: z.tuple([]), run: recover },
  answerClose: { args: z.tuple([z.enum(['wait', 'close', 'stay'])]), run: answerClose },
  cancel: { args: z.tuple([Id]), run: (_window, id) => cancelJob(id) },
};

export function operate(channel: keyof Channels, window: BrowserWindow, given: unknown[]): unknown {
  // The table's type ties each schema to its own handler, which a lookup cannot see.
  const { args, run } = OPERATIONS[channel] as Handler<unknown[], unknown>;
  const parsed = args.safeParse(given);
  if (!parsed.success) throw new Error(`Refused: invalid arguments.\n${z.prettifyError(parsed.error)}`);
  return run(window, ...parsed.data);
}

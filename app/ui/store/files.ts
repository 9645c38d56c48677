// New, Open, Save and closing: everything that writes the report or puts another in its place.
import type { Desktop, Picked, ReadReport } from '../../bridge';
import type { Report } from '../../report/model/report';
import type { OpenedReport } from '../../report/results/saved';
import { startAutosave } from './autosave';
import { desktop } from './desktop';
import { type Document, documentName, isUnsaved, newDocument, writeAsJson } from './document';
import { forgetSharing } from './sharing';
import { snapshot, store, useStore } from './store';
import { commitTyping, restoreTyping } from './typing';

let queue: Promise<unknown> = Promise.resolve();

/** Runs these actions one at a time, so that a report is never replaced or closed while it is being saved. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => null);
  return result;
}

function replace(document: Document): void {
  // Jobs that are still running were meant for the report that is being replaced.
  for (const { id } of store().jobs) void desktop().cancel(id);
  const messages = store().messages.filter(({ kind, lasts }) => kind === 'done' || lasts);
  useStore.setState({ ...document, messages, offers: [], sheets: [], presenting: false, recording: false });
  useStore.temporal.getState().clear();
  forgetSharing();
}

function show({ json, file }: ReadReport, from: 'file' | 'recovery'): void {
  const { typing, ...opened } = JSON.parse(json) as OpenedReport;
  const { report, savedOn } = opened;
  replace({ report, opened, file, kept: from === 'file' ? { report, savedOn } : null });
  store().showHome();
  if (typing && from === 'recovery') void restoreTyping(typing);
}

type Target = 'same-file' | 'new-file';

async function save(target: Target): Promise<boolean> {
  commitTyping();
  const saved = snapshot();
  const ticket = target === 'same-file' ? (store().file?.ticket ?? null) : null;
  const outcome = await writeAsJson(saved, (json) =>
    desktop().saveReport(json, ticket, documentName(store())),
  );
  store().sayOutcome('save', outcome);
  if (outcome.status !== 'done') return false;
  useStore.setState({ file: outcome.value, kept: { report: saved.report, savedOn: saved.savedOn } });
  store().say({ kind: 'done', about: 'save', text: `Saved ${outcome.value.name}.` });
  return true;
}

export const saveReport = (target: Target): Promise<boolean> => inTurn(() => save(target));

/** Whether the report may be closed. If it has unsaved changes, this asks the user to save or discard them. */
async function mayLeave(): Promise<boolean> {
  commitTyping();
  if (!isUnsaved(store())) return true;
  const answer = await desktop().askToSave();
  if (answer !== 'save') return answer === 'discard';
  // It asks again, because a scan may have changed the report during the save.
  return (await save('same-file')) && mayLeave();
}

export const startReport = (report: Report): Promise<void> =>
  inTurn(async () => {
    if (!(await mayLeave())) return;
    replace(newDocument(report));
    store().showHome();
  });

/**
 * Reads the file before asking about unsaved work, so that a bad file loses nothing.
 * Returns whether the report was opened.
 */
export async function openReport(picked: Picked): Promise<boolean> {
  await queue;
  const { kept } = store();
  let opening = Promise.resolve(false);
  const take = async (read: ReadReport) => {
    const result = await inTurn(async () => {
      if (!(await mayLeave())) return 'declined';
      // The user may just have saved over this very file, so it must be read again.
      if (store().kept !== kept && !isUnsaved(store())) return 'stale';
      show(read, 'file');
      return 'opened';
    });
    return result === 'stale' ? openReport(picked) : result === 'opened';
  };
  await store().runJob(
    `Opening ${picked.name}`,
    (job) => desktop().readReport(job, picked.ticket),
    (read) => void (opening = take(read)),
  );
  return opening;
}

export type Recovery = ReturnType<Desktop['recover']>;

async function restore(recovery: Recovery): Promise<void> {
  const outcome = await recovery;
  if (outcome.status === 'done' && outcome.value) show(outcome.value, 'recovery');
  if (outcome.status === 'failed') store().say({ kind: 'fault', lasts: true, text: outcome.message });
  startAutosave();
}

/** Answers requests to close, and brings back work that a crash left unsaved. */
export function watchDocument(recovery: Recovery): Promise<void> {
  let isAsking = false;
  desktop().on('close', () => {
    void desktop().answerClose('wait');
    if (isAsking) return;
    isAsking = true;
    void inTurn(mayLeave)
      .finally(() => (isAsking = false))
      .then((may) => desktop().answerClose(may ? 'close' : 'stay'));
  });
  return inTurn(() => restore(recovery));
}

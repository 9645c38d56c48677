import type { MenuCommand, Picked } from '../../bridge';
import { entriesOf } from '../../core/model/inputs';
import { isEmptyProfile, type Scan } from '../../core/profile';
import { exampleReport } from '../../report/edits/example';
import { poolScan, replaceScans, setProfile } from '../../report/edits/profile';
import { newReport } from '../../report/model/report';
import { desktop } from './desktop';
import { today } from './document';
import { openReport, type Recovery, saveReport, startReport, watchDocument } from './files';
import { listenForUndo, undoOrRedo } from './history';
import { exporting, importing, trials } from './later';
import { store } from './store';
import { commitTyping } from './typing';

const loadProfileFile = ({ name, ticket }: Picked) =>
  store().runJob(
    `Reading ${name}`,
    (job) => desktop().readProfile(job, ticket),
    (profile) => {
      store().edit(setProfile, profile);
      store().show({ name: 'work' });
    },
  );

/** The first scan to finish replaces the profile's figures unless `pool` is set; the rest join it. */
async function scanRepositories(folders: readonly Picked[], pool: boolean, stay = false): Promise<void> {
  let joins = pool;
  const keep = (folder: Picked, scan: Scan) => {
    store().keepFolder(scan, folder);
    store().edit(joins ? poolScan : replaceScans, scan);
    joins = true;
    if (!stay) store().show({ name: 'work' });
  };
  await Promise.all(
    folders.map((folder) =>
      store().runJob(
        `Profiling ${folder.name}`,
        (job) => desktop().scanRepository(job, folder.ticket),
        (scan) => keep(folder, scan),
      ),
    ),
  );
}

export async function openPicked(picked: readonly Picked[]): Promise<void> {
  const [report, ...others] = picked.filter(({ kind }) => kind === 'report');
  // Files that came with a report were meant for it, so they are not added if it does not open.
  if (report && !(await openReport(report))) return;
  if (report && others.length > 0) {
    store().sayFault(`Carryover shows one report at a time, so it took only ${report.name}.`);
  }
  const scanning = scanRepositories(
    picked.filter(({ kind }) => kind === 'repository'),
    false,
  );
  for (const file of picked) {
    if (file.kind === 'board' || file.kind === 'board-folder') await (await importing()).importBoards(file);
    if (file.kind === 'plan') await (await trials()).openPlan(file);
    if (file.kind === 'runs' || file.kind === 'runs-folder') await (await trials()).importRuns(file);
    if (file.kind === 'profile') await loadProfileFile(file);
  }
  await scanning;
}

async function saveProfile(): Promise<void> {
  const { profile } = store().report;
  if (isEmptyProfile(profile)) {
    store().sayFault('There is no profile to save yet. Choose a repository, or type one in.', 'profile');
    return;
  }
  store().sayOutcome('profile', await desktop().saveProfile(profile), (name) => `Saved ${name}.`);
}

export const pickAndOpen = (kind: Picked['kind']) => () => void desktop().pick(kind).then(openPicked);

/** Everything that both a menu item and a button can do. */
export const commands: Record<MenuCommand, () => void> = {
  'add-board': () => store().show({ name: 'add' }),
  'choose-repository': pickAndOpen('repository'),
  'load-profile': pickAndOpen('profile'),
  'save-profile': () => void saveProfile(),
  'export-html': () => void exporting().then(({ exportReport }) => exportReport('html')),
  'export-pdf': () => void exporting().then(({ exportReport }) => exportReport('pdf')),
  'export-md': () => void exporting().then(({ exportReport }) => exportReport('md')),
  'export-talk-pptx': () => void exporting().then(({ exportTalk }) => exportTalk('pptx')),
  'export-talk-pdf': () => void exporting().then(({ exportTalk }) => exportTalk('pdf')),
  'export-csv': () => void exporting().then(({ exportReport }) => exportReport('csv')),
  'open-example': () => void startReport(exampleReport(today())),
  new: () => void startReport(newReport(today())),
  open: pickAndOpen('report'),
  save: () => void saveReport('same-file'),
  'save-as': () => void saveReport('new-file'),
  // Like Save, it is of the whole report, whichever round is open.
  'save-to-share': () => void exporting().then(({ exportReport }) => exportReport('carryover', null)),
  undo: () => undoOrRedo('undo'),
  redo: () => undoOrRedo('redo'),
  present: () => {
    commitTyping();
    store().present();
  },
  'show-report': () => {
    commitTyping();
    store().show({ name: 'report' });
  },
};

/** `stay` is for the start screen, which has more to ask and so stays in view. */
export const addRepositories = async (stay = false): Promise<void> =>
  scanRepositories(await desktop().pick('repository'), true, stay);

/** Reads a paste as a board, unless it goes into a text field or a dialog. */
function onPaste({ target, clipboardData }: ClipboardEvent): void {
  const typing =
    target instanceof Element && target.closest('input:not([data-pastes-board]), textarea, [role=dialog]');
  const isCovered = store().presenting || store().screen.name === 'review';
  if (!clipboardData || typing || isCovered) return;
  // The clipboard can be read only during the event.
  const [html, text] = [clipboardData.getData('text/html'), clipboardData.getData('text/plain')];
  void importing().then(({ pasteBoard }) => pasteBoard(html, text));
}

/**
 * Starts listening to the main process.
 * It resolves once any unsaved work is restored and commands sent at launch have arrived.
 */
export function listenToDesktop(recovery: Recovery): Promise<void> {
  const restored = watchDocument(recovery);
  listenForUndo();
  addEventListener('paste', onPaste);
  desktop().on('open', (picked) => void restored.then(() => openPicked(picked)));
  desktop().on('menu', (command) => commands[command]());
  desktop().on('progress', ({ job, ...progress }) => store().setProgress(job, progress));
  return restored;
}

/** Shows the report's board for this benchmark, or else asks for one. */
export function findBenchmarkBoard(benchmark: string): void {
  const entry = entriesOf(store().report).find(({ facts }) => facts.id === benchmark);
  if (entry) store().show({ name: 'board', id: entry.id });
  else store().show({ name: 'add', benchmark });
}

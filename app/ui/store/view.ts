import type { Picked } from '../../bridge';
import type { ImportedBoards, TablePreview } from '../../core/model/board';
import type { BoardEntry } from '../../core/model/board-entry';
import type { PairKeys } from '../../core/model/pair-choice';
import type { ReadOptions } from '../../core/model/read-options';
import type { Scan } from '../../core/profile';
import type { Candidates } from '../../report/edits/trial';
import { hasAnythingToDecide } from '../../report/model/report';
import type { ImportedRuns } from '../../trial/attempts/attempt';
import type { Document } from './document';
import type { Slice } from './slice';
import type { StatusSlice } from './status';

export type Screen =
  | { name: 'start' }
  | { name: 'decision' }
  | { name: 'work' }
  | { name: 'models' }
  | { name: 'compare'; tab?: 'boards' | 'models' | 'language' }
  | { name: 'rounds'; round?: number }
  /** Since a closed round, or else since the file was saved. */
  | { name: 'since'; round?: number }
  | { name: 'pair'; keys?: PairKeys }
  | { name: 'cost' }
  | { name: 'trial'; tab?: 'plan' | 'run' | 'results'; asked?: Candidates }
  /** Of the results whose source has this hash. */
  | { name: 'review'; runs: string }
  | { name: 'report' }
  | { name: 'add'; benchmark?: string }
  | { name: 'board'; id: string };

/** A file that was read, and waits for the user to check it or to choose among its boards. */
export interface PendingImport {
  file: Picked;
  imported: ImportedBoards;
  /** How the user last read a table with this header. */
  remembered: ReadOptions | null;
  /** The board whose preview this is, where it is already in the report. */
  reopened?: BoardEntry;
}

/** A results sheet that waits for the user to check its columns. */
export interface PendingSheet {
  file: Picked;
  imported: ImportedRuns & { table: TablePreview };
}

export interface ViewSlice {
  /** What the last refresh of a board changed, until the user has seen it. */
  refresh: {
    name: string;
    changes: string[];
    /** Given while the refresh waits for the user to agree. */
    ask?: { file: string; doubts: string[]; accept: () => void };
  } | null;
  showRefresh: (refresh: ViewSlice['refresh']) => void;
  screen: Screen;
  offers: PendingImport[];
  /** The folders profiled since launch, by their scans' places. A report holds no paths. */
  folders: Partial<Record<string, Picked>>;
  keepFolder: (scan: Scan, folder: Picked) => void;
  presenting: boolean;
  present: (on?: boolean) => void;
  /** Whether the dialog that records the decision is open. */
  recording: boolean;
  showRecording: (recording: boolean) => void;
  show: (screen: Screen) => void;
  /** Shows the Decision, or the start screen while the report is empty. */
  showHome: () => void;
  offer: (offer: PendingImport) => void;
  closeOffer: () => void;
  sheets: PendingSheet[];
  offerSheet: (offer: PendingSheet) => void;
  closeSheet: () => void;
}

export const viewSlice: Slice<ViewSlice, Document & StatusSlice> = (set, get) => ({
  screen: { name: 'start' },
  offers: [],
  folders: {},
  keepFolder: ({ place = '' }, folder) => set({ folders: { ...get().folders, [place]: folder } }),
  presenting: false,
  present: (presenting = true) => set({ presenting }),
  recording: false,
  showRecording: (recording) => set({ recording }),
  // A note concerns the screen on which it appeared, so changing screens dismisses it.
  show: (screen) => set({ screen, messages: get().messages.filter(({ kind }) => kind !== 'note') }),
  showHome: () => set({ screen: { name: hasAnythingToDecide(get().report) ? 'decision' : 'start' } }),
  offer: (offer) => set({ offers: [...get().offers, offer] }),
  sheets: [],
  offerSheet: (offer) => set({ sheets: [...get().sheets, offer] }),
  closeSheet: () => set({ sheets: get().sheets.slice(1) }),
  refresh: null,
  showRefresh: (refresh) => set({ refresh }),
  closeOffer: () => set({ offers: get().offers.slice(1) }),
});

import { useMemo } from 'react';
import { temporal } from 'zundo';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Results } from '../../report/results/results';
import type { ShownReport } from '../../report/results/saved';
import { documentSlice, type DocumentSlice, snapshotOf } from './document';
import { runSlice, type RunSlice } from './run';
import { statusSlice, type StatusSlice } from './status';
import { viewSlice, type ViewSlice } from './view';

type State = DocumentSlice & ViewSlice & StatusSlice & RunSlice;

const UNDO_STEPS = 500;

/** Holds what the user chose. Results are derived, except those of an opened file. Undo covers only the report. */
export const useStore = create<State>()(
  temporal(
    (set, get) => ({
      ...documentSlice(set, get),
      ...viewSlice(set, get),
      ...statusSlice(set, get),
      ...runSlice(set, get),
    }),
    {
      partialize: ({ report }) => ({ report }),
      equality: (before, after) => before.report === after.report,
      limit: UNDO_STEPS,
    },
  ),
);

/** The store outside of rendering: for event handlers and commands. */
export const store = (): State => useStore.getState();

/** The report with its results, as a save or an export would hold them now. */
export const snapshot = (): ShownReport => snapshotOf(store());

export function useSnapshot(): ShownReport {
  const document = useStore(useShallow(({ report, opened, kept, file }) => ({ report, opened, kept, file })));
  return useMemo(() => snapshotOf(document), [document]);
}

export const useResults = (): Results => useSnapshot().results;

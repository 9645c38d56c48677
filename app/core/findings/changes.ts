import type { Board, Row } from '../model/board';
import type { CheckId, CheckResult } from '../model/board-entry';
import type { BoardAnalysis } from './board';
import type { Finding, NoFigures } from './finding';

export interface NamedRow {
  key: string;
  name: string;
}

export interface FromTo<Value> {
  from: Value;
  to: Value;
}

/** Any field of a row, or its band. */
export type MovedField = keyof Row | 'band';

/** One thing that differs between two snapshots of a board. Values are as the snapshots hold them. */
export interface ChangeFigures {
  judgement: { verdict: FromTo<BoardAnalysis['verdict']>; checks: ({ id: CheckId } & FromTo<CheckResult>)[] };
  shortlist: FromTo<NamedRow[]>;
  /** `unpicked`: the candidates were picked by hand, and these rows are not among them. */
  added: { rows: NamedRow[]; unpicked: boolean };
  moved: { field: MovedField; rows: (NamedRow & FromTo<unknown>)[] };
  removed: { rows: NamedRow[] };
  board: { field: keyof Board } & FromTo<unknown>;
}
export type BoardChange = Finding<ChangeFigures>;

/** Why a snapshot may not be a later edition of the board that it would replace. */
export interface RefreshDoubtFigures {
  older: FromTo<string>;
  onlyLosesRows: NoFigures;
  otherKind: FromTo<'publisher' | 'table' | 'typed'>;
  otherColumns: NoFigures;
  fewRowsShared: { shared: number; rows: number };
}
export type RefreshDoubt = Finding<RefreshDoubtFigures>;

/** Rows' names, against the snapshot before. `since` is that snapshot's day, where it has one. */
export interface RowChanges {
  since: string | null;
  added: string[];
  removed: string[];
  /** In score, band or cost. */
  moved: string[];
}

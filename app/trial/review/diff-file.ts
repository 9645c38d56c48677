// A patch as it is drawn.

export interface DiffHunk {
  oldStart: number;
  newStart: number;
  /** Each starts with its sign: a space, +, -, or a backslash for git's own remark. */
  lines: string[];
}

export interface DiffFile {
  path: string;
  /** What its lines do not show: "new", "deleted", "binary", "renamed from a.ts". */
  notes: string[];
  hunks: DiffHunk[];
}

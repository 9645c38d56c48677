/** A choice that the user can make about how a table is read. */
export type ReadChoice =
  | 'table'
  | 'header'
  | 'layout'
  | 'columns'
  | 'counts'
  | 'cell'
  | 'unit'
  | 'spread'
  | 'direction'
  | 'decimal'
  | 'dayOrder';

export interface InputFault {
  /** The file, folder or option that the user gave. */
  file: string;
  /** Where in it: "line 4, column score". */
  place?: string;
  problem: string;
  remedy: string;
  /** The choice that would settle it, for which the terminal names a flag. */
  settledBy?: ReadChoice;
}

/** Something that the user can fix. Any other error is a bug of ours. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(readonly fault: InputFault) {
    const where = fault.place ? `${fault.file}, ${fault.place}` : fault.file;
    super(`${where}: ${fault.problem} ${fault.remedy}`);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

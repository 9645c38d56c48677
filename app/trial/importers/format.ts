import type { TablePreview } from '../../core/model/board';
import type { ReadOptions } from '../../core/model/read-options';
import type { SourceFile } from '../../core/tables';
import type { Attempt, Runs } from '../attempts/attempt';

export type ReadRuns = Omit<Runs, 'source' | 'attempts'> & {
  attempts: Attempt[];
  /** How a sheet's columns were read. */
  table?: TablePreview;
};

/** Returns null for files of another format. File names are relative to the folder that was chosen. */
export type RunsFormat = (
  files: SourceFile[],
  options: ReadOptions,
) => Promise<ReadRuns | null> | ReadRuns | null;

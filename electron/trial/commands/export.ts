import { plural } from '../../../app/core/base';
import { print, showProgress } from '../../terminal/terminal';
import { readPlan } from '../files/plans';
import { exportHarbor } from '../harbor/export';
import { unlessInterrupted } from './interrupts';

export interface ExportFlags {
  repo: string[];
  harbor: string;
}

export async function runExport(path: string, { repo, harbor }: ExportFlags): Promise<void> {
  const locked = await readPlan(path);
  const count = await unlessInterrupted((signal) =>
    exportHarbor({ locked, repositories: repo, folder: harbor, signal, onProgress: showProgress }),
  );
  if (count === null) return;
  print([
    `Wrote ${plural(count, 'task')} to ${harbor}. They hold your code and the answers.`,
    'Each Dockerfile starts from a usual image for its language: add what your setup needs.',
    'Try them with "harbor run -p FOLDER -a oracle" before you spend on a model.',
  ]);
}

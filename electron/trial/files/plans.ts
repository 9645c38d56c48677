import { readPlanFile } from '../../../app/report/file/plan';
import type { LockedPlan } from '../../../app/trial/plan/plan';
import { readText } from '../../host/files';

export async function readPlan(path: string): Promise<LockedPlan> {
  return readPlanFile(path, await readText(path));
}

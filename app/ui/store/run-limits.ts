// A budget is remembered for its plan, or a run that is resumed after a restart would have none.
import { z } from 'zod';
import type { RunLimits } from '../../trial/attempts/run-status';

export const MOST_JOBS = 32;

const Limits = z.object({ jobs: z.int().min(1).max(MOST_JOBS), budget: z.number().positive().nullable() });
const keyFor = (hash: string) => `run limits ${hash}`;

export const rememberLimits = (hash: string, limits: RunLimits): void =>
  localStorage.setItem(keyFor(hash), JSON.stringify(limits));

export function rememberedLimits(hash: string): RunLimits | null {
  try {
    return Limits.parse(JSON.parse(localStorage.getItem(keyFor(hash)) ?? ''));
  } catch {
    return null;
  }
}

// The limits that the Run tab offers: as the user has just set them, else as saved with the run, else the usual ones.
import { useMemo } from 'react';
import { create } from 'zustand';
import { type RunLimits, type RunStatus, USUAL_JOBS } from '../../trial/attempts/run-status';
import type { LockedPlan } from '../../trial/plan/plan';
import { basisFor } from '../../trial/results/sizing';
import { estimateLeft, usualLimits } from '../../trial/schedule/estimate';
import type { PriceLists } from '../../trial/schedule/token-cost';
import { useLibraryState } from './library';
import { planning } from './planning';
import { store, useResults, useStore } from './store';

export const MOST_JOBS = 32;

export const priceLists = (): PriceLists => ({
  priceList: store().report.priceList,
  listPrices: useLibraryState.getState().prices,
});

/** By the hash of the plan's lock, so that they outlast a visit to another screen. */
const useEdits = create<Partial<Record<string, RunLimits>>>(() => ({}));

export function useLimits({ plan, lock }: LockedPlan, status: RunStatus | undefined) {
  const report = useStore((state) => state.report);
  const { columns } = useResults().decision;
  const edited = useEdits((edits) => edits[lock.hash]);
  const cost = useMemo(
    () =>
      status ? estimateLeft(plan, status, basisFor(plan, report, columns).attemptCost, priceLists()) : null,
    [plan, status, report, columns],
  );
  const budget = plan.race ? null : planning().budget;
  const usual = status && budget === null ? usualLimits(plan, status, cost) : { jobs: USUAL_JOBS, budget };
  const limits: RunLimits = edited ?? status?.limits ?? usual;
  return { limits, cost, setLimits: (next: RunLimits) => useEdits.setState({ [lock.hash]: next }) };
}

import { useEffect, useState } from 'react';
import type { Picked } from '../../../bridge';
import type { Scan } from '../../../core/profile';
import { poolScan } from '../../../report/edits/profile';
import { SelectField } from '../../components/fields';
import { desktop } from '../../store/desktop';
import { store } from '../../store/store';

/** Profiles the same folder again, on another of its branches. */
export function BranchField({ scan, folder: { name, ticket } }: { scan: Scan; folder: Picked }) {
  const [branches, setBranches] = useState<string[]>([]);
  useEffect(() => {
    void desktop()
      .listBranches(crypto.randomUUID(), ticket)
      .then((outcome) => setBranches(outcome.status === 'done' ? outcome.value : []));
  }, [ticket]);

  const read = (branch: string | null) =>
    void store().runJob(
      `Profiling ${name}`,
      (job) => desktop().scanRepository(job, ticket, branch ?? undefined),
      (fresh) => store().edit(poolScan, fresh),
    );
  return (
    <SelectField
      layout="inline"
      label="Branch"
      value={scan.branch ?? null}
      options={[...new Set([scan.branch ?? [], branches].flat())].map((branch) => [branch, branch] as const)}
      none={scan.branch ? undefined : 'None'}
      onChange={read}
    />
  );
}

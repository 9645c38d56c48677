import type { Scan } from '../../../core/profile';
import { leftOutLines, scanInBrief } from '../../../core/words/work';
import { removeScan, weighScan } from '../../../report/edits/profile';
import { Button, LinkButton } from '../../components/Button';
import { NumberField } from '../../components/fields';
import { Bullets } from '../../components/layout';
import { addRepositories } from '../../store/commands';
import { store, useStore } from '../../store/store';
import { BranchField } from './BranchField';

/** A report holds no paths, so only a folder that was chosen since launch can be read again. */
function Branch({ scan }: { scan: Scan }) {
  const folder = useStore((state) => (scan.place ? state.folders[scan.place] : undefined));
  if (!scan.commit) return null;
  if (folder) return <BranchField scan={scan} folder={folder} />;
  return (
    scan.doubt === 'releases' && <p className="small muted">To pick a branch, choose the repository again.</p>
  );
}

export function ScansCard({ scans }: { scans: readonly Scan[] }) {
  return (
    <section className="card stack" aria-label="Repositories">
      <div className="toolbar">
        <h2 className="grow">What was read, and what was left out</h2>
        <Button onClick={() => void addRepositories()}>Add another repository…</Button>
      </div>
      {scans.map((scan) => (
        <div key={`${scan.name} ${scan.commit ?? ''}`} className="scan">
          <div className="toolbar">
            <p className="grow">
              <strong>{scan.name}</strong> <span className="muted">{scanInBrief(scan)}</span>
            </p>
            <Branch scan={scan} />
            {scans.length > 1 && (
              <NumberField
                layout="inline"
                label="Weight"
                placeholder={String(scan.changes.length)}
                value={scan.weight}
                onChange={(weight) => store().edit(weighScan, scan, weight)}
              />
            )}
            <LinkButton aria-label={`Remove ${scan.name}`} onClick={() => store().edit(removeScan, scan)}>
              Remove
            </LinkButton>
          </div>
          <Bullets className="columns muted" items={leftOutLines(scan)} />
        </div>
      ))}
    </section>
  );
}

import type { RunLimits } from '../../../../trial/attempts/run-status';
import type { LockedPlan } from '../../../../trial/plan/plan';
import { LinkButton } from '../../../components/Button';
import { CheckField, CountField, NumberField } from '../../../components/fields';
import { desktop } from '../../../store/desktop';
import type { Receipts } from '../../../store/run';
import { MOST_JOBS } from '../../../store/run-limits';
import { backToUsualFolder, chooseFolder } from '../../../store/running';
import { RegradeButton } from './RegradeButton';

interface LimitProps {
  limits: RunLimits;
  /** Whether a candidate has worked and given no cost. */
  hasUnknownCost: boolean;
  onChange: (limits: RunLimits) => void;
}

export function LimitFields({ limits, hasUnknownCost, onChange }: LimitProps) {
  return (
    <div className="run-settings">
      <NumberField
        layout="inline"
        label="Budget"
        placeholder="No limit"
        suffix="dollars, for the whole trial"
        min={0.01}
        value={limits.budget}
        onChange={(budget) =>
          onChange({ ...limits, budget, allowUnknownCost: hasUnknownCost && limits.allowUnknownCost })
        }
      />
      <CountField
        layout="inline"
        label="Attempts at once"
        max={MOST_JOBS}
        value={limits.jobs}
        onChange={(jobs) => onChange({ ...limits, jobs: jobs ?? 1 })}
      />
      {hasUnknownCost && limits.budget !== null && (
        <CheckField
          checked={limits.allowUnknownCost ?? false}
          onChange={(allowUnknownCost) => onChange({ ...limits, allowUnknownCost })}
        >
          Allow unknown costs
        </CheckField>
      )}
    </div>
  );
}

interface FolderProps {
  locked: LockedPlan;
  receipts: Receipts;
  isRunning: boolean;
}

export function FolderLine({ locked, receipts: { folder, state }, isRunning }: FolderProps) {
  const isUsual = folder.place !== undefined;
  // The usual folder is made by the first run.
  const exists = !isUsual || isRunning || !!state?.runs;
  return (
    <div className="toolbar">
      <p className="grow run-folder">
        Runs folder <span className="muted">{folder.place ?? folder.name}</span>
      </p>
      {exists && (
        <LinkButton onClick={() => void desktop().showFolder(folder.ticket)}>Show folder</LinkButton>
      )}
      {!isRunning && state?.runs && <RegradeButton locked={locked} folder={folder.ticket} />}
      {!isRunning && <LinkButton onClick={() => void chooseFolder(locked)}>Choose another…</LinkButton>}
      {!isRunning && !isUsual && (
        <LinkButton onClick={() => void backToUsualFolder(locked)}>Use the default folder</LinkButton>
      )}
    </div>
  );
}

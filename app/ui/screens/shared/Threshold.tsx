import type { ThresholdName } from '../../../core/model/thresholds';
import { formatThreshold, shownThreshold, THRESHOLD_WORDS } from '../../../core/words/thresholds';
import { setThreshold } from '../../../report/edits/settings';
import { LinkButton } from '../../components/Button';
import { NumberField } from '../../components/fields';
import { store, useStore } from '../../store/store';

export function Threshold({ name }: { name: ThresholdName }) {
  const value = useStore((state) => state.report.thresholds[name]);
  const { label, unit } = THRESHOLD_WORDS[name];
  const standard = useStore((state) => state.report.defaults.thresholds[name]);
  const set = (typed: number | null) => {
    const next =
      typed === null || typed === shownThreshold(name, standard)
        ? standard
        : unit === '%'
          ? typed / 100
          : typed;
    store().edit(setThreshold, name, next);
  };
  return (
    <div className="threshold">
      <NumberField
        layout="inline"
        label={label}
        suffix={unit}
        value={shownThreshold(name, value)}
        max={unit === '%' ? 100 : undefined}
        whole={unit !== '%'}
        onChange={set}
      />
      {value !== standard && (
        <LinkButton onClick={() => set(null)}>Reset to {formatThreshold(name, standard)}</LinkButton>
      )}
    </div>
  );
}

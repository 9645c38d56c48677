import type { Plan } from '../../../trial/plan/plan';
import { usualLimits } from '../../../trial/schedule/estimate';
import { priceLists } from '../../store/run-limits';
import { lockAndRun } from '../../store/trial';
import { ConsentDialog } from '../shared/ConsentDialog';

interface Props {
  plan: Plan;
  /** What the race costs if no option stops. */
  cost: number | null;
  onClose: () => void;
}

/** One consent both locks the plan and starts its race. Declining leaves it a draft. */
export function StartRace({ plan, cost, onClose }: Props) {
  const limits = usualLimits(plan, { spent: 0 }, cost);
  return (
    <ConsentDialog
      title="Lock the plan and start the race?"
      plan={plan}
      asking={{ agents: true, ...limits, ...priceLists(), cost }}
      action="Start the race"
      onAgree={(unsealed) => void lockAndRun(plan, limits, unsealed)}
      onClose={onClose}
    />
  );
}

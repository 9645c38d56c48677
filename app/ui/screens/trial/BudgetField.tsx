import { formatDollars } from '../../../core/base';
import type { Plan } from '../../../trial/plan/plan';
import { MOST_PRACTICAL_TASKS, sizeForBudget, type SizingBasis } from '../../../trial/results/sizing';
import { LinkButton } from '../../components/Button';
import { NumberField } from '../../components/fields';
import { Mark } from '../../components/Mark';
import { usePlanning } from '../../store/planning';
import { useStore } from '../../store/store';

interface Props {
  plan: Plan;
  basis: SizingBasis;
  tasks: number;
  onSize: (tasks: number, attempts: number) => void;
}

/** A budget chooses the size that confirms the smallest lead. */
export function BudgetField({ plan, basis, tasks, onSize }: Props) {
  const budget = usePlanning((state) => state.budget);
  const mostTasks = usePlanning((state) => Math.min(state.drawn?.changes ?? Infinity, MOST_PRACTICAL_TASKS));
  const fewestTasks = useStore((state) => state.report.thresholds.fewestTrialTasks);
  const sizeFor = (dollars: number) => sizeForBudget(plan, basis, dollars, fewestTasks, mostTasks);
  const fit = (dollars: number | null) => {
    usePlanning.setState({ budget: dollars });
    const size = dollars === null ? null : sizeFor(dollars);
    if (size) onSize(size.tasks, size.attempts);
  };
  const over = budget === null ? 0 : tasks * plan.attempts * (basis.attemptCost ?? 0) - budget;
  return (
    <>
      <NumberField layout="inline" label="Budget, $" min={0.01} value={budget} onChange={fit} />
      {budget !== null && over > 0.005 && (
        <p className="small" role="status">
          {sizeFor(budget) ? (
            <>
              <Mark kind="caution">This size is about {formatDollars(over)} over it.</Mark>{' '}
              <LinkButton onClick={() => fit(budget)}>Fit it to the budget</LinkButton>
            </>
          ) : (
            <Mark kind="caution">No trial that could settle anything fits in {formatDollars(budget)}.</Mark>
          )}
        </p>
      )}
    </>
  );
}

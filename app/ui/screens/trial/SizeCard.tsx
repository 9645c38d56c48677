import { plural, roughDollars } from '../../../core/base';
import type { Plan } from '../../../trial/plan/plan';
import { confirmableAt, SIZES, type SizingBasis } from '../../../trial/results/sizing';
import { ColumnHeads } from '../../components/DataTable';
import { CountField } from '../../components/fields';
import { HorizontalScroll } from '../../components/HorizontalScroll';
import { editPlan } from '../../store/draft-plan';
import { useStore } from '../../store/store';
import { BudgetField } from './BudgetField';

interface Props {
  plan: Plan;
  basis: SizingBasis;
  /** The held-out tasks aimed for. */
  tasks: number;
  onTasks: (tasks: number | null) => void;
}

export function SizeCard({ plan, basis, tasks, onTasks }: Props) {
  const { attemptCost, costFrom, scaledFrom } = basis;
  const cost = (count: number, attempts: number) =>
    attemptCost === null ? null : roughDollars(count * attempts * attemptCost);
  const full = plan.kind === 'trial';
  const choose = (count: number, attempts: number) => {
    onTasks(count);
    if (attempts !== plan.attempts) editPlan({ attempts });
  };
  const fewestTasks = useStore((state) => state.report.thresholds.fewestTrialTasks);
  const offer = (count: number, attempts: number) => {
    const points = confirmableAt(plan, count, attempts, basis, fewestTasks);
    return points === null ? (
      <button disabled>Too small</button>
    ) : (
      <button
        aria-pressed={count === tasks && attempts === plan.attempts}
        onClick={() => choose(count, attempts)}
      >
        {Math.round(points)} points <span className="muted">{cost(count, attempts)}</span>
      </button>
    );
  };
  return (
    <section className="card stack" aria-label="Size">
      <h2>2 How large{full && ': the smallest advantage that it could confirm'}</h2>
      {full && (
        <HorizontalScroll>
          <table className="sizes">
            <thead>
              <tr>
                <ColumnHeads
                  titles={['Held-out', ...SIZES.attempts.map((attempts) => plural(attempts, 'attempt'))]}
                />
              </tr>
            </thead>
            <tbody>
              {SIZES.tasks.map((count) => (
                <tr key={count}>
                  <th scope="row">{count} tasks</th>
                  {SIZES.attempts.map((attempts) => (
                    <td key={attempts}>{offer(count, attempts)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </HorizontalScroll>
      )}
      <div className="buttons">
        {full && (
          <CountField layout="inline" label="Held-out tasks" max={2000} value={tasks} onChange={onTasks} />
        )}
        <CountField
          layout="inline"
          label="Attempts"
          max={100}
          value={plan.attempts}
          onChange={(attempts) => editPlan({ attempts: attempts ?? 1 })}
        />
        {full && attemptCost !== null && (
          <BudgetField plan={plan} basis={basis} tasks={tasks} onSize={choose} />
        )}
      </div>
      <p className="small muted">
        {costFrom
          ? `About ${cost(tasks, plan.attempts) ?? ''} at the costs on ${costFrom}${plan.running ? '' : ', before any tuning'}; your tasks may cost more.`
          : 'The cost is unknown: no board prices all these candidates.'}{' '}
        {full &&
          `With 80% power, ${scaledFrom ? `at the spread between these candidates on ${scaledFrom}` : 'at a usual spread between models'}.`}
      </p>
    </section>
  );
}

// The standing suite: trying a newcomer on a decided trial's tasks, and the runs that its plan keeps.
import { useMemo } from 'react';
import { plural, roughDollars } from '../../../core/base';
import { suiteOf } from '../../../report/results/suite';
import { withoutKeptRuns } from '../../../report/edits/trial';
import { AGENTS } from '../../../trial/agents/presets';
import { baselineTurns, candidatesOf, heldOut, type KeptRuns, type Plan } from '../../../trial/plan/plan';
import { agentVersionsIn } from '../../../trial/results/cautions';
import type { SizingBasis } from '../../../trial/results/sizing';
import { keptRunsLine } from '../../../trial/words/plan';
import { Button } from '../../components/Button';
import { TextField } from '../../components/fields';
import { Mark } from '../../components/Mark';
import { replacePlan } from '../../store/draft-plan';
import { usePlanning } from '../../store/planning';
import { useSnapshot } from '../../store/store';
import { tryNewcomer } from '../../store/trial';
import { RecordButton } from '../shared/RecordButton';

export function NewcomerCard({ last }: { last: Plan }) {
  const saved = useSnapshot();
  const { decision } = saved.results;
  const plan = useMemo(() => suiteOf(saved)?.plan, [saved]);
  if (decision.action === 'switch' && !plan)
    return (
      <section className="card toolbar" aria-label="A newcomer">
        <p className="grow">
          Once the switch is recorded, a newcomer can be tried on these tasks, against the winner’s kept runs.
        </p>
        <RecordButton isPrimary />
      </section>
    );
  if (!plan) return null;
  const hasRun = (typed: string) =>
    [...candidatesOf(last), ...(plan.kept?.judged ?? [])].some(
      (each) => each.toLowerCase() === typed.toLowerCase(),
    );
  const untried = decision.options.filter(({ cells }) => !cells[0]).map((option) => option.name);
  return (
    <section className="card stack" aria-label="A newcomer">
      <h2>Try a newcomer on these {plural(heldOut(plan).length, 'task')}</h2>
      <p>
        {plan.running
          ? `It races the kept runs of ${plan.baseline}, which runs again only if the race outlasts them.`
          : `It runs alone, ${plural(heldOut(plan).length * plan.attempts, 'attempt')}, against the kept runs of ${plan.baseline}.`}{' '}
        This trial stays in the report as a closed round.
      </p>
      <div className="toolbar">
        <TextField
          layout="inline"
          label="Newcomer"
          suggestions={() => [...untried, ...(decision.newer?.models ?? [])]}
          placeholder="A name, then Enter"
          value={null}
          check={(typed) => (hasRun(typed) ? 'These tasks have judged that one already.' : undefined)}
          onChange={(name) => name && tryNewcomer(name)}
        />
      </div>
    </section>
  );
}

/** Says so if the agent that made the kept runs has another version on this machine now. */
function VersionSince({ plan, kept }: { plan: Plan; kept: KeptRuns }) {
  const found = usePlanning((state) => state.agents);
  const agent = plan.running?.agents.find(({ candidate }) => candidate === plan.baseline);
  if (agent?.kind !== 'preset' || !Array.isArray(found)) return null;
  const [then, now] = [
    agentVersionsIn(kept.attempts).at(-1),
    found.find(({ preset }) => preset === agent.preset)?.version,
  ];
  return (
    !!then &&
    !!now &&
    then !== now && (
      <Mark kind="caution">
        They were made with {AGENTS[agent.preset].name} {then}, and this machine has {now}.
      </Mark>
    )
  );
}

export const KeptRunsCard = ({ plan, kept, basis }: { plan: Plan; kept: KeptRuns; basis: SizingBasis }) => (
  <section className="card toolbar" aria-label="Kept runs">
    <p className="grow">
      {keptRunsLine(plan, kept)}{' '}
      <span className="muted">
        The tasks, prompts, grading and limits must stay as they were.
        {plan.race &&
          baselineTurns(plan).length > 0 &&
          ` If the race outlasts them, ${plan.baseline} runs on.`}
        {!plan.race &&
          basis.attemptCost !== null &&
          ` The new attempts may cost about ${roughDollars(basis.attemptCost * heldOut(plan).length * plan.attempts)}, at the costs on ${basis.costFrom ?? ''}.`}
      </span>{' '}
      <VersionSince plan={plan} kept={kept} />
    </p>
    <Button onClick={() => replacePlan(withoutKeptRuns(plan))}>Run {plan.baseline} again</Button>
  </section>
);

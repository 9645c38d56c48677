import type { ReactNode } from 'react';
import { renameCandidate } from '../../../report/edits/draft-plan';
import { mayBeFixed } from '../../../report/edits/plan-rule';
import { candidatesOf, type Plan, RACE } from '../../../trial/plan/plan';
import { LinkButton } from '../../components/Button';
import { NumberField, Switch, TextField } from '../../components/fields';
import { editPlan, replacePlan, usersHarness } from '../../store/draft-plan';
import { useResults } from '../../store/store';
import { chooseKind, kindOf } from '../../store/trial';
import { AgentFields, MissingAgents } from './AgentFields';
import { AddSetUp, InstructionFile } from './SetUps';

const KINDS = [
  ['race', 'A race'],
  ['fixed', 'A fixed trial'],
  ['overnight', 'Overnight: one task'],
] as const;

const kindsFor = (plan: Plan) =>
  KINDS.filter(([kind]) => ({ race: !!plan.running, fixed: mayBeFixed(plan), overnight: !plan.kept })[kind]);

/** `children` are further fields, beside the lead. */
export function CandidatesCard({ plan, children }: { plan: Plan; children?: ReactNode }) {
  const suggestions = useResults().decision.options.map(({ name }) => name);
  const { baseline, challengers, margin, race, running } = plan;
  const taken = (name: string) =>
    candidatesOf(plan).includes(name) ? 'That one is already in the trial.' : undefined;
  const kinds = kindsFor(plan);
  const isFull = !!race && challengers.length >= RACE.mostChallengers;
  const line = (name: string, index: number) => {
    const agent = running?.agents.find(({ candidate }) => candidate === name);
    const rename = (to: string | null) => replacePlan(renameCandidate(plan, name, to ?? '', usersHarness()));
    return (
      <div key={index} className="candidate" role="group" aria-label={name || 'No candidate yet'}>
        <TextField
          label={index === 0 ? 'Baseline' : 'Challenger'}
          placeholder={index === 0 ? 'Usually the model in use' : undefined}
          suggestions={() => suggestions}
          value={name}
          check={taken}
          onChange={rename}
        />
        {running && agent && <AgentFields agent={agent} running={running} />}
        {index > 0 && (
          <LinkButton aria-label={`Remove ${name}`} onClick={() => rename(null)}>
            Remove
          </LinkButton>
        )}
        {agent?.instructions && <InstructionFile instructions={agent.instructions} />}
      </div>
    );
  };
  return (
    <section className={running ? 'card stack with-agents' : 'card stack'} aria-label="Candidates">
      <div className="toolbar">
        <h2 className="grow">{race ? 'Options' : `${plan.kept ? '' : '1 '}Candidates and required lead`}</h2>
        {kinds.length > 1 && (
          <Switch label="Kind of trial" value={kindOf(plan)} options={kinds} onChange={chooseKind} />
        )}
      </div>
      {[baseline, ...challengers].map(line)}
      {running && <MissingAgents running={running} />}
      {isFull ? (
        <p className="small muted">A race takes up to {RACE.mostChallengers} challengers.</p>
      ) : (
        <div className="candidate-terms">
          <TextField
            label="Add a challenger"
            placeholder="A name, then Enter"
            suggestions={() => suggestions}
            value={null}
            check={taken}
            onChange={(name) => name && editPlan({ challengers: [...challengers, name] })}
          />
          <AddSetUp plan={plan} />
        </div>
      )}
      {(!race || children) && (
        <div className="candidate-terms">
          {!race && (
            <NumberField
              label="The lead that would make you switch"
              suffix="points"
              min={-100}
              max={100}
              value={margin}
              onChange={(points) => editPlan({ margin: points ?? 0 })}
            />
          )}
          {children}
        </div>
      )}
      {!race && challengers.length > 1 && (
        <p className="small muted">The challengers share the error rate, so each needs a clearer lead.</p>
      )}
    </section>
  );
}

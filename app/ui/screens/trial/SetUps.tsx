// Adding today's model under another instruction file, or in another agent.
import { useRef } from 'react';
import { messageOf, plural } from '../../../core/base';
import { baselineAgent, inOtherAgents, underInstructionFile, withSetUp } from '../../../report/edits/set-ups';
import { readInstructions } from '../../../trial/agents/own-instructions';
import { AGENTS } from '../../../trial/agents/presets';
import type { OwnInstructions } from '../../../trial/agents/run-config';
import { candidatesOf, type Plan } from '../../../trial/plan/plan';
import { Button } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { currentPlan, replacePlan } from '../../store/draft-plan';
import { lookForAgentsOnce } from '../../store/planning';
import { store } from '../../store/store';

const ABOUT = 'instructions';

async function addUnder(file: File): Promise<void> {
  try {
    const own = await readInstructions({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    const plan = currentPlan();
    const today = baselineAgent(plan);
    if (today) replacePlan(withSetUp(plan, underInstructionFile(today, own)));
    store().retract(ABOUT);
  } catch (error) {
    store().sayFault(messageOf(error), ABOUT);
  }
}

export function AddSetUp({ plan }: { plan: Plan }) {
  const chooser = useRef<HTMLInputElement>(null);
  const today = baselineAgent(plan);
  if (!today) return null;
  const others = inOtherAgents(today).filter(({ candidate }) => !candidatesOf(plan).includes(candidate));
  return (
    <div className="field stacked" role="group" aria-labelledby="set-ups">
      <label id="set-ups">Or add today’s model with</label>
      <div className="buttons">
        <Button onClick={() => chooser.current?.click()}>Another instruction file…</Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) void addUnder(file);
            // Otherwise the same file could not be chosen again after an edit.
            target.value = '';
          }}
        />
        {others.length > 0 && (
          <SelectField
            layout="bare"
            label="Another agent"
            none="Another agent…"
            value={null}
            options={others.map(({ preset }) => [preset, AGENTS[preset].name] as const)}
            onChange={(choice) => {
              const agent = others.find(({ preset }) => preset === choice);
              if (agent) replacePlan(withSetUp(plan, agent));
              lookForAgentsOnce();
            }}
          />
        )}
      </div>
    </div>
  );
}

/** The text as the plan holds it, which a later edit of the file does not change. */
export function InstructionFile({ instructions: { name, text } }: { instructions: OwnInstructions }) {
  const size = text.trim() ? plural(text.trimEnd().split('\n').length, 'line') : 'empty';
  return (
    <details className="small">
      <summary>
        {name ? `Works under ${name} (${size})` : 'Works under a file that this copy leaves out'}, in place of
        the repository’s instruction files
      </summary>
      <pre className="check-log" tabIndex={0} role="group" aria-label={`The text of ${name}`}>
        {text}
      </pre>
    </details>
  );
}

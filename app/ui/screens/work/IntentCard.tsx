import type { Intent } from '../../../core/profile';
import { setIntent } from '../../../report/edits/profile';
import { CountField, NumberField, Switch } from '../../components/fields';
import { Card } from '../../components/layout';
import { KindFields } from '../../components/mix-fields';
import { store } from '../../store/store';
import { AgentField } from '../shared/OptionFields';

const CHOICES = [['model', 'A model'] as const, ['agent', 'An agent and its model'] as const];

export function IntentCard({ intent }: { intent: Intent }) {
  const set = (change: Partial<Intent>) => store().edit(setIntent, change);
  return (
    <div className="figures">
      <Card title="What you are choosing">
        <Switch
          label="You are choosing"
          value={intent.choosing}
          options={CHOICES}
          onChange={(choosing) => set({ choosing })}
        />
        <AgentField label="The harness that you use" />
        <CountField
          label="Attempts allowed per task"
          placeholder="no limit"
          value={intent.attempts}
          onChange={(attempts) => set({ attempts })}
        />
      </Card>
      <Card title="The work you would hand over">
        <KindFields legend="Kinds" keepOne value={intent.kinds} onChange={(kinds) => set({ kinds })} />
        <div className="buttons">
          <CountField
            label="Smallest change"
            suffix="lines"
            placeholder="any"
            max={intent.mostLines ?? undefined}
            value={intent.leastLines}
            onChange={(leastLines) => set({ leastLines })}
          />
          <NumberField
            label="Largest change"
            suffix="lines"
            placeholder="any"
            whole
            min={intent.leastLines ?? 1}
            value={intent.mostLines}
            onChange={(mostLines) => set({ mostLines })}
          />
        </div>
      </Card>
    </div>
  );
}

import { useMemo } from 'react';
import { plural } from '../../../core/base';
import { isEmptyProfile, shapeOf } from '../../../core/profile';
import { workHeadline } from '../../../core/words/work';
import { Button } from '../../components/Button';
import { Headline } from '../../components/layout';
import { commands } from '../../store/commands';
import { showDecision } from '../../store/library';
import { useStore } from '../../store/store';
import { FigureCards } from './FigureCards';
import { IntentCard } from './IntentCard';
import { ScansCard } from './ScansCard';

export function WorkScreen() {
  const profile = useStore((state) => state.report.profile);
  const work = useMemo(() => shapeOf(profile), [profile]);
  const empty = isEmptyProfile(profile);
  const scanned = profile.scans.length > 0;
  return (
    <div className="screen">
      <header className="toolbar">
        <p className="muted grow">
          {['Your work', !empty && work.name, scanned && plural(work.changeCount, 'change')]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <Button primary={empty} onClick={commands['choose-repository']}>
          Choose a repository…
        </Button>
        <Button onClick={commands['load-profile']}>Load profile…</Button>
        <Button disabled={empty} onClick={commands['save-profile']}>
          Save profile…
        </Button>
        {!empty && (
          <Button primary onClick={() => void showDecision()}>
            See the decision
          </Button>
        )}
      </header>
      <Headline title={empty ? 'What does your work look like?' : workHeadline(work)} cautions={work.notes}>
        {empty
          ? 'Choose a repository, several, or a subfolder of one. Or type the figures in below.'
          : scanned
            ? 'Each board is compared with these figures. Correct any that do not describe the work you would hand over.'
            : 'Each board is compared with these figures.'}
      </Headline>
      <FigureCards key={String(scanned)} profile={profile} work={work} />
      <IntentCard intent={profile.intent} />
      {scanned && <ScansCard scans={profile.scans} />}
    </div>
  );
}

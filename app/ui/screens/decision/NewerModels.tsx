import { type ReactNode, useEffect, useMemo } from 'react';
import { verb } from '../../../core/base';
import type { Decision } from '../../../core/findings/decision';
import { LinkButton } from '../../components/Button';
import { useSeen } from '../../components/use-seen';
import { nameOptions, readBoardsFor } from '../../store/library';

interface Props {
  decision: Decision;
  models: string[];
  children: ReactNode;
}

/** Offers models that came out after the options. */
export function NewerModels({ decision, models, children }: Props) {
  const names = useMemo(
    () => (decision.suggested ? [...decision.options.map(({ name }) => name), ...models] : models),
    [decision, models],
  );
  const [ref, isSeen] = useSeen();
  useEffect(() => {
    if (isSeen) void readBoardsFor(names);
  }, [isSeen, names]);
  const add = () => {
    // The button is about to go, and would take the keyboard's place with it.
    document.querySelector('main')?.focus({ preventScroll: true });
    void nameOptions(names);
  };
  return (
    <p className="card" ref={ref}>
      {children} <LinkButton onClick={add}>Add {verb(models, 'it', 'them')}</LinkButton>
    </p>
  );
}

import { useEffect, useState } from 'react';
import type { Picked } from '../../../bridge';
import type { TaskDetails } from '../../../trial/plan/plan';
import { Button } from '../../components/Button';
import { Diff } from '../../diff/Diff';
import { Mark } from '../../components/Mark';
import { desktop } from '../../store/desktop';
import { usePlanning } from '../../store/planning';
import { foldersOf, knownRepositories, rememberRepositories } from '../../store/trial-repositories';

/** The real change that a task was made from. It asks for the repository if that is not known. */
export function ReferenceDiff({ task }: { task: TaskDetails }) {
  const { reference } = task;
  const diff = usePlanning((state) => state.diffs[reference]);
  const [folders, setFolders] = useState<readonly Picked[] | null>(() => {
    const own = foldersOf(task.repository);
    return knownRepositories() ?? (own.length > 0 ? own : null);
  });
  const [fault, setFault] = useState<{ reference: string; message: string } | null>(null);
  const isWanted = diff === undefined;
  useEffect(() => {
    if (!isWanted || !folders) return undefined;
    const job = crypto.randomUUID();
    const tickets = folders.map(({ ticket }) => ticket);
    void desktop()
      .readReference(job, task, tickets)
      .then((outcome) => {
        if (outcome.status === 'failed') setFault({ reference: task.reference, message: outcome.message });
        if (outcome.status !== 'done') return;
        rememberRepositories([task], folders);
        usePlanning.setState(({ diffs }) => ({ diffs: { ...diffs, [task.reference]: outcome.value } }));
      });
    return () => void desktop().cancel(job);
  }, [task, folders, isWanted]);

  if (diff === undefined) {
    const message = fault?.reference === reference ? fault.message : null;
    if (folders && !message) return <p className="diff waiting muted">Reading the change…</p>;
    const choose = async () => {
      const picked = await desktop().pick('repository');
      if (picked.length === 0) return;
      setFault(null);
      setFolders([...(folders ?? []), ...picked]);
    };
    return (
      <div className="diff waiting stack">
        <p role="status">
          {message ? <Mark kind="fail">{message}</Mark> : `To see it, show where ${task.repository} is.`}
        </p>
        <p>
          <Button onClick={() => void choose()}>Choose the repository…</Button>
        </p>
      </div>
    );
  }
  return <Diff key={reference} text={diff} label="The real change" />;
}

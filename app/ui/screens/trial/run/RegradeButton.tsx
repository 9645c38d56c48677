import { useState } from 'react';
import type { Picked } from '../../../../bridge';
import type { Regraded } from '../../../../trial/grading/regrade';
import type { LockedPlan } from '../../../../trial/plan/plan';
import { discrepancyWords, REGRADE_LIMIT, regradeHeadline } from '../../../../trial/words/regrade';
import { Button, LinkButton } from '../../../components/Button';
import { Bullets } from '../../../components/layout';
import { Modal } from '../../../components/Modal';
import { desktop } from '../../../store/desktop';
import { store } from '../../../store/store';
import { trialRepositories } from '../../../store/trial';
import { ConsentDialog } from '../../shared/ConsentDialog';

/** Checks the folder's receipts and grades its patches again, once the user has agreed to the commands. */
export function RegradeButton({ locked, folder }: { locked: LockedPlan; folder: string }) {
  const [repositories, setRepositories] = useState<Picked[]>([]);
  const [found, setFound] = useState<Regraded | null>(null);
  const tickets = repositories.map(({ ticket }) => ticket);
  const regrade = (unsealed: boolean) =>
    store().runJob('Regrading', (job) => desktop().regrade(job, locked, folder, tickets, unsealed), setFound);
  return (
    <>
      <LinkButton onClick={() => void trialRepositories().then(setRepositories)}>Regrade…</LinkButton>
      {repositories.length > 0 && (
        <ConsentDialog
          title="Grade the saved patches again?"
          plan={locked.plan}
          asking={{ agents: false }}
          action="Regrade"
          onAgree={(unsealed) => void regrade(unsealed)}
          onClose={() => setRepositories([])}
        />
      )}
      {found && (
        <Modal
          title={regradeHeadline(found)}
          description={REGRADE_LIMIT}
          onClose={() => setFound(null)}
          actions={
            <Button primary onClick={() => setFound(null)}>
              Close
            </Button>
          }
        >
          {found.differences.length > 0 && <Bullets items={found.differences.map(discrepancyWords)} />}
        </Modal>
      )}
    </>
  );
}

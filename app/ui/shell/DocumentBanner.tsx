import { useState } from 'react';
import { formatDay, sentences } from '../../core/base';
import {
  type Integrity,
  NO_SIGNATURE,
  type OpenedReport,
  pageTextNotes,
  workedOutNotes,
} from '../../report/results/saved';
import { LinkButton } from '../components/Button';
import { Bullets } from '../components/layout';
import { Mark } from '../components/Mark';
import { Modal } from '../components/Modal';
import { asSaved, today } from '../store/document';
import { store, useStore } from '../store/store';
import '../styles/document.css';

const SHOWN_DIFFERENCES = 3;

const CHECKED: Record<Integrity['status'], string> = {
  intact: '; checked against its hash.',
  edited: '.',
  'other-method':
    '. Another version of the method gave some of these results, so this one may judge differently.',
};

function savedLine({ savedOn, report }: OpenedReport): string {
  const asOf = report.asOf === savedOn ? 'that day' : formatDay(report.asOf);
  return `as saved on ${formatDay(savedOn)}, as of ${asOf}`;
}

function useStanding(opened: OpenedReport): string {
  const isAsSaved = useStore((state) => asSaved(state) !== null);
  const isUntouched = useStore((state) => state.report === opened.report);
  const isRecovered = useStore((state) => state.kept === null);
  const asOf = useStore((state) => formatDay(state.report.asOf));
  // The Report screen already shows this notice.
  const showsBrief = useStore((state) => state.screen.name === 'report');
  if (isRecovered) return `Unsaved work, recovered after Carryover stopped. Judged as of ${asOf}.`;
  if (!isAsSaved) return `Changed since it was opened, and judged again as of ${asOf}.`;
  const line = `${isUntouched ? 'Shown' : 'Results shown'} ${savedLine(opened)}`;
  return sentences(
    line + CHECKED[opened.integrity.status],
    ...pageTextNotes(opened),
    ...(showsBrief ? [] : workedOutNotes(opened)),
  );
}

function Banner({ opened }: { opened: OpenedReport }) {
  const [isExplaining, explain] = useState(false);
  // On the Rounds screen, each round has its own button for this.
  const showsChanges = useStore(({ screen }) => screen.name === 'since' || screen.name === 'rounds');
  const isOld = useStore((state) => state.report.asOf < today());
  const standing = useStanding(opened);
  const { status, differences } = opened.integrity;
  const isEdited = status === 'edited';
  return (
    <section className={isEdited ? 'document-banner edited' : 'document-banner'} aria-label="This file">
      {isEdited && (
        <div role="alert">
          <strong>
            <Mark kind="fail">
              This report was edited outside Carryover. Do not rely on it until you have checked it.
            </Mark>
          </strong>
          <Bullets className="sentences" items={differences.slice(0, SHOWN_DIFFERENCES)} />
        </div>
      )}
      <p>
        <span className="grow">{standing}</span>
        <LinkButton onClick={() => explain(true)}>
          {isEdited && differences.length > SHOWN_DIFFERENCES ? 'More differences' : 'About this check'}
        </LinkButton>
        {!showsChanges && (
          <button
            className={isOld ? 'button primary' : 'link'}
            onClick={() => store().show({ name: 'since' })}
          >
            What has changed since?
          </button>
        )}
      </p>
      {isExplaining && (
        <Modal
          title="About this check"
          description="On opening a report, Carryover checks its contents against their hash and works its results out again."
          onClose={() => explain(false)}
          wide={differences.length > 0}
        >
          {differences.length > 0 && <Bullets className="sentences" items={differences} />}
          <p>{NO_SIGNATURE}</p>
        </Modal>
      )}
    </section>
  );
}

/** Says where the results on screen came from. A report that was begun here needs no such line. */
export function DocumentBanner() {
  const opened = useStore((state) => state.opened);
  return opened && <Banner opened={opened} />;
}

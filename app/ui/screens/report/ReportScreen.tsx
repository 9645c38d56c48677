import { reportTitle } from '../../../report/brief/brief';
import { setAsOf, setAuthorsWords } from '../../../report/edits/settings';
import type { Report } from '../../../report/model/report';
import { pageFor } from '../../../report/sharing/share';
import { Brief } from '../../brief/Brief';
import { Button } from '../../components/Button';
import { useDraftBox } from '../../components/draft';
import { CheckField, DayField, TextField } from '../../components/fields';
import { today } from '../../store/document';
import { useSharing } from '../../store/sharing';
import { store, useSnapshot } from '../../store/store';
import { Paper } from '../shared/BlockCard';
import { CopySummary } from '../shared/CopySummary';
import { ExportMenu } from '../shared/ExportMenu';
import { RecordButton } from '../shared/RecordButton';
import { SharingCard } from './SharingCard';

function Notes({ notes }: { notes: string }) {
  const box = useDraftBox(notes, (text) => store().edit(setAuthorsWords, { notes: text }));
  return (
    <div className="field stacked">
      <label htmlFor="notes">Your own paragraph</label>
      <textarea
        {...box}
        id="notes"
        rows={2}
        placeholder="Why this matters now, in your words. It goes on page 1, and into the talk."
      />
    </div>
  );
}

function AuthorFields({ report }: { report: Report }) {
  return (
    <section className="card author" aria-label="The author’s words">
      <TextField
        label="Title"
        placeholder={reportTitle({ ...report, title: '' })}
        value={report.title}
        onChange={(title) => store().edit(setAuthorsWords, { title: title ?? '' })}
      />
      <DayField
        label="Judged as of"
        value={report.asOf}
        onChange={(asOf) => asOf && store().edit(setAsOf, asOf, today())}
      />
      <Notes notes={report.notes} />
      <div className="buttons">
        <RecordButton />
      </div>
    </section>
  );
}

export function ReportScreen() {
  const saved = useSnapshot();
  const { appendix, rows } = useSharing();
  return (
    <div className="screen report">
      <header className="toolbar">
        <p className="muted grow">Report</p>
        <CheckField checked={appendix} onChange={(on) => useSharing.setState({ appendix: on })}>
          With the appendix
        </CheckField>
        <CopySummary />
        <Button onClick={() => store().present()}>Present</Button>
        <ExportMenu />
      </header>
      <AuthorFields report={saved.report} />
      <SharingCard saved={saved} />
      <Paper>
        {(width) => <Brief saved={pageFor(saved, { rows })} width={width} appendix={appendix} inTurn />}
      </Paper>
    </div>
  );
}

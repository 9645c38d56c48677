import { Dropdown } from '../../components/Dropdown';
import { exportReport, exportTalk, useMemoChoices } from '../../store/exporting';

export function ExportMenu() {
  const { appendix } = useMemoChoices();
  const memo = appendix ? 'the memo and appendix' : 'the memo';
  return (
    <Dropdown
      label="Export"
      items={{
        [`PDF of ${memo}`]: () => exportReport('pdf'),
        [`HTML page of ${memo}`]: () => exportReport('html'),
        [`Markdown of ${memo}`]: () => exportReport('md'),
        'Talk as PowerPoint': () => exportTalk('pptx'),
        'Talk as PDF': () => exportTalk('pdf'),
        'CSV of the rows': () => exportReport('csv'),
        'A copy to share': () => exportReport('carryover'),
      }}
    />
  );
}

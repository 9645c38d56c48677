import { Dropdown } from '../../components/Dropdown';
import { exportReport, exportTalk, useMemoChoices } from '../../store/exporting';

export function ExportMenu() {
  const { appendix } = useMemoChoices();
  const memo = appendix ? 'Memo and appendix' : 'Memo';
  return (
    <Dropdown
      label="Export"
      items={{
        [`${memo} as PDF`]: () => exportReport('pdf'),
        [`${memo} as HTML page`]: () => exportReport('html'),
        [`${memo} as Markdown`]: () => exportReport('md'),
        'Talk as PowerPoint': () => exportTalk('pptx'),
        'Talk as PDF': () => exportTalk('pdf'),
        'CSV of the rows': () => exportReport('csv'),
        'A copy to share': () => exportReport('carryover'),
      }}
    />
  );
}

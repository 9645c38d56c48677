import { Dropdown } from '../../components/Dropdown';
import { exportReport, exportTalk } from '../../store/exporting';
import { useSharing } from '../../store/sharing';

export function ExportMenu() {
  const { appendix } = useSharing();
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

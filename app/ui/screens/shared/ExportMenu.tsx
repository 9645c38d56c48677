import { Dropdown } from '../../components/Dropdown';
import { commands } from '../../store/commands';
import { exporting } from '../../store/later';
import { useSharing } from '../../store/sharing';

export function ExportMenu() {
  const { appendix } = useSharing();
  const memo = appendix ? 'the memo and appendix' : 'the memo';
  return (
    <Dropdown
      label="Export"
      items={{
        [`PDF of ${memo}`]: commands['export-pdf'],
        [`HTML page of ${memo}`]: commands['export-html'],
        [`Markdown of ${memo}`]: commands['export-md'],
        'Talk as PowerPoint': commands['export-talk-pptx'],
        'Talk as PDF': commands['export-talk-pdf'],
        'CSV of the rows': commands['export-csv'],
        'A copy to share': () => void exporting().then(({ exportReport }) => exportReport('carryover')),
      }}
    />
  );
}

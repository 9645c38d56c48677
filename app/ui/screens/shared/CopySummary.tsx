import { Button } from '../../components/Button';
import { exporting } from '../../store/later';

export const CopySummary = () => (
  <Button
    title="A few plain lines, to paste into a chat"
    onClick={() => void exporting().then(({ copySummary }) => copySummary())}
  >
    Copy summary
  </Button>
);

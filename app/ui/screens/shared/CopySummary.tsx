import { Button } from '../../components/Button';
import { copySummary } from '../../store/exporting';

export const CopySummary = () => (
  <Button title="A few plain lines, to paste into a chat" onClick={copySummary}>
    Copy summary
  </Button>
);

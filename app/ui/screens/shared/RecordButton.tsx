import { useState } from 'react';
import { Button } from '../../components/Button';
import { commitTyping } from '../../store/typing';
import type * as Dialog from './RecordDialog';

export function RecordButton({ isPrimary = false }: { isPrimary?: boolean }) {
  // It is loaded only now, since closing a round needs the report's file format.
  const [dialog, setDialog] = useState<typeof Dialog | null>(null);
  const open = () => {
    commitTyping();
    void import('./RecordDialog').then(setDialog);
  };
  return (
    <>
      <Button primary={isPrimary} onClick={open}>
        Record the decision…
      </Button>
      {dialog && <dialog.RecordDialog onClose={() => setDialog(null)} />}
    </>
  );
}

import { useEffect, useState } from 'react';
import { afterPaint } from '../../components/after-paint';
import { Button } from '../../components/Button';
import { commitTyping } from '../../store/typing';
import type * as Dialog from './RecordDialog';

export function RecordButton({ isPrimary = false }: { isPrimary?: boolean }) {
  // Closing a round needs the report's file format, which would hold up the launch.
  const [dialog, setDialog] = useState<typeof Dialog | null>(null);
  useEffect(() => afterPaint(() => void import('./RecordDialog').then(setDialog)), []);
  const [isOpen, setOpen] = useState(false);
  const open = () => {
    commitTyping();
    setOpen(true);
  };
  return (
    <>
      <Button primary={isPrimary} onClick={open}>
        Record the decision…
      </Button>
      {isOpen && dialog && <dialog.RecordDialog onClose={() => setOpen(false)} />}
    </>
  );
}

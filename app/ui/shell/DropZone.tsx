import { type DragEvent, type ReactNode, useState } from 'react';
import { openPicked } from '../store/commands';
import { desktop } from '../store/desktop';

export function DropZone({ children }: { children: ReactNode }) {
  const [over, setOver] = useState(false);
  const onDragOver = (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  };
  const onDrop = (event: DragEvent) => {
    setOver(false);
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    void desktop()
      .pickDropped([...event.dataTransfer.files])
      .then(openPicked);
  };
  return (
    <div
      className="shell"
      onDragOver={onDragOver}
      onDrop={onDrop}
      onDragLeave={(event) => event.relatedTarget ?? setOver(false)}
    >
      {children}
      {over && <div className="drop-hint">Drop boards, a repository’s folder, a profile or a report</div>}
    </div>
  );
}

import { createContext, type ReactNode, use, useState } from 'react';

/** True in the window. An exported page has no script to draw a fold later, so it holds them all. */
export const DrawWhenOpened = createContext(false);

interface Props {
  className: string;
  summary: ReactNode;
  children: ReactNode;
}

/** A `<details>` with much in it. */
export function Fold({ className, summary, children }: Props) {
  const [isDrawn, setDrawn] = useState(!use(DrawWhenOpened));
  const draw = () => setDrawn(true);
  return (
    // The toggle event comes a moment after a click, which would show the fold empty first.
    <details className={className} onToggle={draw}>
      <summary onClick={draw}>{summary}</summary>
      {isDrawn && children}
    </details>
  );
}

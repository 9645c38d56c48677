import { lazy, Suspense } from 'react';

// The parser and the styles load with the first patch, and not at launch.
const DiffText = lazy(async () => ({ default: (await import('./DiffText')).DiffText }));

/** A patch in git's format, in a box that scrolls. */
export const Diff = ({ text, label }: { text: string; label: string }) => (
  <div className="diff" tabIndex={0} role="group" aria-label={label}>
    <Suspense>
      <DiffText text={text} />
    </Suspense>
  </div>
);

import type { ComponentProps, ReactNode } from 'react';
import type { CheckResult } from '../../core/model/board-entry';

type Kind = CheckResult | 'prior';

// Each result has its own shape, so that colour never carries the meaning alone.
const SHAPES: Record<Kind, ReactNode> = {
  pass: <path d="M1.5 6.5 4.7 9.7 10.5 2.5" />,
  caution: <path d="M6 1.5 11 10.5H1Z" fill="currentColor" strokeWidth="1" />,
  fail: <path d="M2.2 2.2 9.8 9.8M9.8 2.2 2.2 9.8" />,
  unknown: <path d="M3.5 4a2.5 2.5 0 1 1 3.7 2.2C6.4 6.6 6 7 6 7.8M6 10.7v.1" />,
  prior: <circle cx="6" cy="6" r="4.2" strokeWidth="1.3" />,
};

export const RESULT_WORDS: Record<CheckResult, string> = {
  pass: 'Pass',
  caution: 'Caution',
  fail: 'Fail',
  unknown: 'Unknown',
};

/** A result's icon and colour, with the given words or else its own name. */
export function Mark({ kind, children }: { kind: Kind; children?: ReactNode }) {
  return (
    <span className={`mark ${kind}`}>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        {SHAPES[kind]}
      </svg>
      <span>{children ?? (kind === 'prior' ? 'Prior' : RESULT_WORDS[kind])}</span>
    </span>
  );
}

export const Caution = ({ children, ...rest }: ComponentProps<'p'>) => (
  <p {...rest}>
    <Mark kind="caution">{children}</Mark>
  </p>
);

export const Fault = ({ children }: { children: ReactNode }) => (
  <p role="alert">
    <Mark kind="fail">{children}</Mark>
  </p>
);

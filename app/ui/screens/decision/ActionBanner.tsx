import type { ReactNode } from 'react';
import type { DecisionAction } from '../../../core/findings/decision';
import type { DecisionPage } from '../../../report/brief/decision-page';

const SIGNS: Record<DecisionAction, string> = {
  trial: 'M5 1.5h4M5.8 1.5v4L2 12.5h10L8.2 5.5v-4M4 9h6',
  keep: 'M7 1.3 12 3v4c0 3-2.4 4.9-5 5.8C4.4 11.9 2 10 2 7V3Z',
  'need-evidence': 'M4.2 4.5a2.8 2.8 0 1 1 4.1 2.5C7.4 7.5 7 8 7 9M7 12.2v.1',
  shortlist: 'M5 3h7.5M5 7h7.5M5 11h7.5M1.7 3h.1M1.7 7h.1M1.7 11h.1',
  switch: 'M1.5 7h11M8 2.5 12.5 7 8 11.5',
};

interface Props {
  page: DecisionPage;
  action: DecisionAction;
  /** A switch that is only the better bet does not get the colour of a proven one. */
  isBet: boolean;
  /** The one thing to do about it. */
  children: ReactNode;
}

/** The answer, before anything that it rests on. */
export function ActionBanner({ page, action, isBet, children }: Props) {
  return (
    <section className="card action" data-action={action} data-bet={isBet} aria-label="The answer">
      <div className="stack">
        {page.label && (
          <p className="action-label">
            <svg viewBox="0 0 14 14" aria-hidden="true">
              <path d={SIGNS[action]} />
            </svg>
            {page.label}
          </p>
        )}
        <h1>{page.title}</h1>
        <p className="lede">{page.paragraph}</p>
      </div>
      <div className="action-step">{children}</div>
    </section>
  );
}

import type { ReactNode } from 'react';
import { Caution } from './Mark';

interface CardProps {
  title: string;
  /** What a screen reader calls it, if not its title. */
  label?: string;
  /** Shown beside the title. */
  controls?: ReactNode;
  children: ReactNode;
}

/** A titled card, which a screen reader lists as a region. */
export const Card = ({ title, label = title, controls, children }: CardProps) => (
  <section className="card stack" aria-label={label}>
    {controls === undefined ? (
      <h2>{title}</h2>
    ) : (
      <div className="toolbar">
        <h2 className="grow">{title}</h2>
        {controls}
      </div>
    )}
    {children}
  </section>
);

interface HeadlineProps {
  title: string;
  /** Whether a screen reader says it again when it changes. */
  live?: boolean;
  cautions?: readonly string[];
  children?: ReactNode;
}

/** The conclusion at the top of a screen. */
export const Headline = ({ title, live, cautions, children }: HeadlineProps) => (
  <div className="verdict stack" aria-live={live ? 'polite' : undefined}>
    <h1>{title}</h1>
    {children && <p className="lede">{children}</p>}
    {cautions?.map((caution) => (
      <Caution key={caution}>{caution}</Caution>
    ))}
  </div>
);

export const Bullets = ({ items, className }: { items: readonly string[]; className?: string }) => (
  <ul className={className ? `bullets ${className}` : 'bullets'}>
    {items.map((item, index) => (
      <li key={index}>{item}</li>
    ))}
  </ul>
);

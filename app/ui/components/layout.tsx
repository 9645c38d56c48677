import type { ReactNode } from 'react';

interface CardProps {
  title: string;
  /** Shown beside the title. */
  controls?: ReactNode;
  children: ReactNode;
}

/** A titled card, which a screen reader lists as a region under the same title. */
export const Card = ({ title, controls, children }: CardProps) => (
  <section className="card stack" aria-label={title}>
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

/** The conclusion at the top of a screen. A screen reader says a `live` one again when it changes. */
export const Headline = ({
  title,
  live,
  children,
}: {
  title: string;
  live?: boolean;
  children?: ReactNode;
}) => (
  <div className="verdict stack" aria-live={live ? 'polite' : undefined}>
    <h1>{title}</h1>
    {children && <p className="lede">{children}</p>}
  </div>
);

export const Bullets = ({ items, className }: { items: readonly string[]; className?: string }) => (
  <ul className={className ? `bullets ${className}` : 'bullets'}>
    {items.map((item, index) => (
      <li key={index}>{item}</li>
    ))}
  </ul>
);

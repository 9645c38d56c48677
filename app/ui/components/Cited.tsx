import type { Citation } from '../../core/catalog';
import { citationWords } from '../../core/words/facts';
import { Bullets } from './layout';

export function Cited({ citations }: { citations: readonly Citation[] }) {
  const [only] = citations;
  if (only && citations.length === 1) return <p className="small muted">Source: {citationWords(only)}</p>;
  return (
    <details className="small muted">
      <summary>{citations.length} sources</summary>
      <Bullets items={citations.map(citationWords)} />
    </details>
  );
}

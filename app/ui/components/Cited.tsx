import type { Citation } from '../../core/catalog';
import { citationWords } from '../../core/words/facts';

export function Cited({ citations }: { citations: readonly Citation[] }) {
  const [only] = citations;
  if (only && citations.length === 1) return <p className="small muted">Source: {citationWords(only)}</p>;
  return (
    <details className="small muted">
      <summary>{citations.length} sources</summary>
      <ul className="bullets">
        {citations.map((citation) => (
          <li key={citationWords(citation)}>{citationWords(citation)}</li>
        ))}
      </ul>
    </details>
  );
}

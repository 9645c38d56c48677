import { Caution } from '../../components/Mark';

export function Answer({
  headline,
  lede,
  cautions,
}: {
  headline: string;
  lede?: string;
  cautions: string[];
}) {
  return (
    <div className="verdict stack">
      <h1>{headline}</h1>
      {lede && <p className="lede">{lede}</p>}
      {cautions.map((caution) => (
        <Caution key={caution}>{caution}</Caution>
      ))}
    </div>
  );
}

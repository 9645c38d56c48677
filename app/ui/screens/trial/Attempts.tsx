import { useMemo, useState } from 'react';
import { formatCount } from '../../../core/base';
import { GRID_KEY } from '../../../report/brief/trial-blocks';
import type { Counted } from '../../../trial/results/attempts';
import { attemptGrid, ledgerOf, OUTCOME_SIGNS } from '../../../trial/results/ledger';
import { causeWords, OUTCOME_WORDS } from '../../../trial/words/results';
import { LinkButton } from '../../components/Button';
import { ColumnHeads } from '../../components/DataTable';
import { HorizontalScroll } from '../../components/HorizontalScroll';
import { Card } from '../../components/layout';

const PAGE = 25;

interface Props {
  attempts: readonly Counted[];
  onChoose: (attempts: Counted[]) => void;
}

function usePages<T>(all: readonly T[]) {
  const [most, setMost] = useState(PAGE);
  const more = all.length > most && (
    <LinkButton onClick={() => setMost(most * 4)}>
      Show more of the other {formatCount(all.length - most)}
    </LinkButton>
  );
  return [all.slice(0, most), more] as const;
}

export function Ledger({ attempts, onChoose }: Props) {
  const [lines, more] = usePages(useMemo(() => ledgerOf(attempts), [attempts]));
  if (lines.length === 0) return null;
  return (
    <Card title="Failures by cause">
      <p className="muted">Only a candidate’s own failures count against its rate.</p>
      <HorizontalScroll>
        <table>
          <thead>
            <tr>
              <ColumnHeads titles={['Candidate', 'Kind', 'Cause']} />
              <th scope="col" className="number" colSpan={2}>
                Attempts
              </th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ candidate, outcome, note, attempts: own, ...why }, index) => (
              <tr key={index}>
                <th scope="row">{candidate}</th>
                <td className="nowrap">{OUTCOME_WORDS[outcome]}</td>
                <td>
                  {causeWords(why)} {note && <span className="muted">Reclassified: {note}</span>}
                </td>
                <td className="number">
                  <LinkButton onClick={() => onChoose(own)}>Reclassify…</LinkButton>
                </td>
                <td className="number">{formatCount(own.length)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </HorizontalScroll>
      {more}
    </Card>
  );
}

export function AttemptGrid({ attempts, candidates, onChoose }: Props & { candidates: readonly string[] }) {
  const [lines, more] = usePages(useMemo(() => attemptGrid(attempts), [attempts]));
  if (lines.length === 0) return null;
  return (
    <Card title="Attempts by task">
      <p className="muted">{GRID_KEY}. Click one to reclassify it.</p>
      <HorizontalScroll>
        <table className="attempts">
          <thead>
            <tr>
              <ColumnHeads titles={['Task', ...candidates]} />
            </tr>
          </thead>
          <tbody>
            {lines.map(({ task, byCandidate }) => (
              <tr key={task}>
                <th scope="row">{task}</th>
                {candidates.map((name) => (
                  <td key={name}>
                    {byCandidate.get(name)?.map((attempt, index) => (
                      <button
                        key={index}
                        className={attempt.outcome}
                        title={causeWords(attempt) ?? undefined}
                        aria-label={`${name}, ${task}, attempt ${index + 1}: ${OUTCOME_WORDS[attempt.outcome]}`}
                        onClick={() => onChoose([attempt])}
                      >
                        {OUTCOME_SIGNS[attempt.outcome]}
                      </button>
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </HorizontalScroll>
      {more}
    </Card>
  );
}

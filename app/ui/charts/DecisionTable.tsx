import type { ReactNode } from 'react';
import { listOf, sentences } from '../../core/base';
import type { Interval } from '../../core/stats';
import type { DecisionPage, PageCell, PageColumn } from '../../report/brief/decision-page';

const SIGNS = { pass: '✓', fail: '✗', unknown: '?' };
const SPOKEN = { pass: 'passes', fail: 'fails', unknown: 'is unknown' };
const RELATION_SIGNS = { ahead: '▲', behind: '▼', level: '=' };

interface Props {
  page: DecisionPage;
  /** Boards past this many get one sign each, in a last column. */
  most: number;
  /** Makes every heading and cell lead to its board, or with null, to the trial. */
  onOpen?: (board: string | null) => void;
}

/** A place along a column's axis, with a margin at each end for the dot. */
const along = ({ axis: [from, to] }: PageColumn, value: number) =>
  from === to ? 50 : 4 + (92 * (value - from)) / (to - from);

function span(column: PageColumn, { low, high }: Interval) {
  const [a, b] = [along(column, low), along(column, high)];
  return { x: `${Math.min(a, b).toFixed(1)}%`, width: `${Math.abs(b - a).toFixed(1)}%` };
}

/** Plain SVG, since a table of twelve options holds sixty of these. */
function Marks({ column, cell }: { column: PageColumn; cell: PageCell }) {
  return (
    <svg className={`option-band ${cell.tone}`} aria-hidden="true">
      {cell.band && <rect className="range" {...span(column, cell.band)} y="30%" height="40%" rx="3" />}
      <circle cx={`${along(column, cell.value).toFixed(1)}%`} cy="50%" r="0.33em" />
    </svg>
  );
}

function Opener({ open, title, children }: { open?: () => void; title?: string; children: ReactNode }) {
  return open ? (
    <button className="opens" title={title} onClick={open}>
      {children}
    </button>
  ) : (
    <span className="opens" title={title}>
      {children}
    </span>
  );
}

const describe = ({ name }: PageColumn, cell: PageCell | null) =>
  cell
    ? sentences(`${name}:`, cell.standing, `${cell.score} (${cell.range}), as “${cell.rowName}”`)
    : `${name}: not listed`;

/** The options against each board that counts, with their bands and bills. */
export function DecisionTable({ page, most, onOpen }: Props) {
  const { columns, lines, tallyHead, billHead } = page;
  const drawn = columns.length > most ? most - 1 : most;
  const [shown, rest] = [columns.slice(0, drawn), columns.slice(drawn)];
  const opening = ({ board }: PageColumn) => onOpen && (() => onOpen(board));
  return (
    <>
      <table className={lines.length > 6 ? 'options dense' : 'options'}>
        <thead>
          <tr>
            <th scope="col" className="option">
              Option
            </th>
            {shown.map((column) => (
              <th key={column.name} scope="col">
                <Opener open={opening(column)}>
                  <strong>{column.name}</strong>
                  {column.marks.map((mark, at) => (
                    <span
                      key={at}
                      className={`sign ${mark}`}
                      role="img"
                      aria-label={`Question ${at + 1} ${SPOKEN[mark]}`}
                    >
                      {SIGNS[mark]}
                    </span>
                  ))}{' '}
                  {column.tag}
                </Opener>
              </th>
            ))}
            {rest.length > 0 && (
              <th scope="col">
                <strong>{rest.length} more boards</strong>named below
              </th>
            )}
            <th scope="col" className="number tally">
              <strong>{tallyHead[0]}</strong>
              {tallyHead[1]}
            </th>
            <th scope="col" className="number bill">
              <strong>{billHead[0]}</strong>
              {billHead[1]}
            </th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ option, name, detail, picked, cells, tally, bill, billNote }) => (
            <tr key={option} className={picked ? 'picked' : undefined}>
              <th scope="row" className="option">
                <strong>{name}</strong>
                {detail}
              </th>
              {shown.map((column, at) => {
                const cell = cells[at] ?? null;
                return (
                  <td key={column.name} className="on-board">
                    {column.shade && (
                      <svg className="option-shade" aria-hidden="true">
                        <rect {...span(column, column.shade)} height="100%" />
                      </svg>
                    )}
                    <Opener open={opening(column)} title={describe(column, cell)}>
                      {cell ? (
                        <>
                          <Marks column={column} cell={cell} />
                          <b className={cell.tone}>{cell.standing}</b> {cell.score}
                          <span className="unseen"> ({cell.range})</span>
                          {cell.caveat && <span className="caveat"> · {cell.caveat}</span>}
                          {cell.secondLook && <span className="caveat"> · {cell.secondLook}</span>}
                        </>
                      ) : (
                        'Not listed'
                      )}
                    </Opener>
                  </td>
                );
              })}
              {rest.length > 0 && (
                <td className="signs">
                  {rest.map((column, at) => {
                    const cell = cells[drawn + at] ?? null;
                    return (
                      <Opener key={column.name} open={opening(column)} title={describe(column, cell)}>
                        <b className={cell?.tone} role="img" aria-label={describe(column, cell)}>
                          {cell?.isJudged && cell.standing ? RELATION_SIGNS[cell.tone] : '·'}
                        </b>
                      </Opener>
                    );
                  })}
                </td>
              )}
              <td className="number tally">
                <strong>{tally}</strong>
              </td>
              <td className="number bill">
                <strong>{bill}</strong>
                {billNote}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="options-key">
        {page.key}
        {rest.length > 0 && ` ▲ ahead, = tie, ▼ behind, in turn on ${listOf(rest.map(({ name }) => name))}.`}
      </p>
    </>
  );
}

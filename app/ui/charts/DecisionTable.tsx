import type { ReactNode } from 'react';
import { plural } from '../../core/base';
import type { DecisionPage, PageCell, PageColumn, PageLine } from '../../report/brief/decision-page';
import { Fold } from '../components/Fold';
import { Axis, Band, SmallPrint, Today } from './DecisionMarks';

/** Each lead has its own sign, so that colour never carries it alone. */
const LEAD_SIGNS = { better: '↑', 'leans-better': '↗', level: '=', 'leans-worse': '↘', worse: '↓' };

interface Props {
  page: DecisionPage;
  /** How many boards fit beside the leads and the bills. The rest are folded below. */
  most: number;
  /** Makes every heading and cell lead to its board, or with null, to the trial. */
  onOpen?: (board: string | null) => void;
}

interface OpenerProps extends Pick<Props, 'onOpen'> {
  column: PageColumn;
  /** A cell's words in full. Its heading leads to the same board, so only that is a stop for Tab. */
  title?: string;
  children: ReactNode;
}

function Opener({ column, onOpen, title, children }: OpenerProps) {
  return onOpen ? (
    <button className="opens" title={title} tabIndex={title ? -1 : 0} onClick={() => onOpen(column.board)}>
      {children}
    </button>
  ) : (
    <span className="opens" title={title}>
      {children}
    </span>
  );
}

function Score({ column, cell, onOpen }: Pick<OpenerProps, 'column' | 'onOpen'> & { cell: PageCell }) {
  const { standing, score, range, rowName, caveat, secondLook, tone } = cell;
  const smallPrint = [caveat, secondLook].filter(Boolean).join(' · ');
  const figure = [score, standing.toLowerCase()].filter(Boolean).join(' · ');
  return (
    <Opener column={column} onOpen={onOpen} title={`${column.name}: ${score} (${range}), as “${rowName}”`}>
      <span className={tone}>
        <Band on={column} value={cell.value} band={cell.band} figure={figure} />
      </span>
      <span className="unseen"> ({range}) </span>
      <SmallPrint on={column} value={cell.value} words={smallPrint} isCaution={cell.isDoubtful} />
    </Opener>
  );
}

function Lead({ line: { grade, standing, note, picked } }: { line: PageLine }) {
  return (
    <td className="option-lead">
      {standing && (
        <span className={`lead-pill ${grade ?? (picked ? 'picked' : 'ungraded')}`}>
          {grade && <span aria-hidden="true">{LEAD_SIGNS[grade]} </span>}
          {standing}
        </span>
      )}{' '}
      <span className="note">{note}</span>
    </td>
  );
}

function Bill({ page: { bills }, line }: { page: DecisionPage; line: PageLine }) {
  return (
    <td className="plot">
      {bills.today !== null && <Today on={bills} at={{ low: bills.today, high: bills.today }} />}
      <span className="opens">
        {line.monthly !== null && (
          <Band on={bills} value={line.monthly} band={line.billBand} figure={line.bill} />
        )}{' '}
        <SmallPrint on={bills} value={line.monthly ?? 0} words={line.billCaveat} />
      </span>
    </td>
  );
}

/** Lets a line break only between its phrases. */
const unbroken = (line: string) =>
  line.split(/(?<=· )/).map((phrase) => (
    <span key={phrase} className="phrase">
      {phrase}
    </span>
  ));

interface PanelProps extends Omit<Props, 'most'> {
  columns: PageColumn[];
  /** The first panel also has the leads and the bills. */
  isFirst?: boolean;
}

function Panel({ page, columns, isFirst = false, onOpen }: PanelProps) {
  const { lines, leadHead, billHead } = page;
  const hasBills = isFirst && lines.some(({ hasBill }) => hasBill);
  const classOf = ({ decides }: PageColumn) => (decides ? 'plot' : 'plot context');
  return (
    <table className={lines.length > 6 ? 'options dense' : 'options'}>
      <thead>
        <tr>
          <th scope="col" className="option">
            <span className="unseen">Option</span>
          </th>
          {isFirst && (
            <th scope="col" className="option-lead">
              <strong>{leadHead[0]}</strong> {leadHead[1]}
            </th>
          )}
          {columns.map((column) => (
            <th key={column.board} scope="col" className={classOf(column)}>
              <Opener column={column} onOpen={onOpen}>
                <strong>{column.name}</strong> {column.about && unbroken(column.about)}{' '}
                <span className={column.isSound ? 'sound' : 'caveat'}>{column.caution}</span>
              </Opener>
            </th>
          ))}
          {hasBills && (
            <th scope="col" className="plot bill">
              <strong>{billHead[0]}</strong> {billHead[1]}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.option}>
            <th scope="row" className="option">
              <strong>{line.name}</strong> {line.detail}
            </th>
            {isFirst && <Lead line={line} />}
            {columns.map((column) => {
              const cell = line.cells[page.columns.indexOf(column)];
              return (
                <td key={column.board} className={classOf(column)}>
                  {column.shade && <Today on={column} at={column.shade} />}
                  {cell ? (
                    <Score column={column} cell={cell} onOpen={onOpen} />
                  ) : (
                    <span className="opens absent">{column.absent}</span>
                  )}
                </td>
              );
            })}
            {hasBills && <Bill page={page} line={line} />}
          </tr>
        ))}
      </tbody>
      <tfoot aria-hidden="true">
        <tr>
          <td colSpan={isFirst ? 2 : 1} />
          {columns.map((column) => (
            <td key={column.board} className={classOf(column)}>
              <Axis on={column} />
            </td>
          ))}
          {hasBills && (
            <td className="plot">
              <Axis on={page.bills} />
            </td>
          )}
        </tr>
      </tfoot>
    </table>
  );
}

/** Boards that did not fit. Their names and weaknesses show even while they are folded. */
function Folded({ title, columns, most, ...rest }: Props & { title: string; columns: PageColumn[] }) {
  if (columns.length === 0) return null;
  // These panels have the room of the leads and the bills too.
  const panels = Math.ceil(columns.length / (most + 2));
  const each = Math.ceil(columns.length / panels);
  return (
    <Fold
      className="options-more"
      summary={
        <>
          <strong>{title}: </strong>
          {columns.map(({ board, name, weaknesses }, at) => (
            <span key={board}>
              {at > 0 && ' · '}
              {name}
              {weaknesses && <span className="caveat"> ({weaknesses})</span>}
            </span>
          ))}
        </>
      }
    >
      {Array.from({ length: panels }, (_, at) => (
        <Panel key={at} {...rest} columns={columns.slice(at * each, (at + 1) * each)} />
      ))}
    </Fold>
  );
}

/** Each option's lead, its band on each board, and its bill. */
export function DecisionTable(props: Props) {
  const { page, most, onOpen } = props;
  const ordered = page.columns.toSorted((a, b) => Number(b.decides) - Number(a.decides));
  const rest = ordered.slice(most);
  const deciding = rest.filter(({ decides }) => decides);
  return (
    <>
      <Panel page={page} columns={ordered.slice(0, most)} onOpen={onOpen} isFirst />
      <Folded
        {...props}
        title={plural(deciding.length, 'more board decides', 'more boards decide')}
        columns={deciding}
      />
      <Folded {...props} title="Context only" columns={rest.filter(({ decides }) => !decides)} />
      <p className="options-key">{page.key}</p>
    </>
  );
}

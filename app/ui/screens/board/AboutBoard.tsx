import { formatDay, plural } from '../../../core/base';
import type { BoardEntry } from '../../../core/model/board-entry';
import { citationWords, factLines } from '../../../core/words/facts';
import { boardOrigin } from '../../../core/words/library';
import { Bullets } from '../../components/layout';
import { Modal } from '../../components/Modal';

interface Props {
  entry: BoardEntry;
  notes: readonly string[];
  onClose: () => void;
}

export function AboutBoard({ entry: { board, source, facts }, notes, onClose }: Props) {
  return (
    <Modal
      wide
      title={board.name}
      description={`${plural(board.rows.length, 'row')} from ${boardOrigin(source)}, read on ${formatDay(source.importedAt.slice(0, 10))}.`}
      onClose={onClose}
    >
      <h3>Data notes</h3>
      {notes.length === 0 && <p className="muted">No problems were found in the data.</p>}
      <Bullets items={notes} />
      <h3>What is known of {facts.name || 'this benchmark'}</h3>
      <table>
        <tbody>
          {factLines(facts).map(({ label, value, citation }) => (
            <tr key={label + value}>
              <th scope="row" className="nowrap">
                {label}
              </th>
              <td>
                {value}
                {citation && <p className="small muted">{citationWords(citation)}</p>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Modal>
  );
}

import { pairCautions, pairHeadline, pairLede, testDetails } from '../../../core/words/pair';
import type { WordedPair } from '../../../core/words/worded-board';
import { harnessBlocks } from '../../../report/brief/compare-section';
import { bandBlocks, repositoryBlocks, taskBlocks } from '../../../report/brief/pair-section';
import { choosePair } from '../../../report/edits/settings';
import { Button } from '../../components/Button';
import { CheckField, SelectField } from '../../components/fields';
import { Headline } from '../../components/layout';
import { RenderIncrementally } from '../../components/RenderIncrementally';
import { store } from '../../store/store';
import { BlockCard } from '../shared/BlockCard';

interface Props {
  pair: WordedPair;
  inReport: boolean;
  choose: (a: string, b: string) => void;
}

export function TwoRows({ pair, inReport, choose }: Props) {
  const { board, a, b, test } = pair;
  const options = board.rows.map(({ key, name }) => [key, name] as const);
  const harness = harnessBlocks(board, [a, b]);
  const include = (wanted: boolean) =>
    store().edit(choosePair, wanted ? { board: board.id, a: a.key, b: b.key } : 'none');
  return (
    <>
      <div className="toolbar">
        {/* Choosing the row on the other side swaps the two. */}
        <SelectField
          layout="inline"
          label="Is"
          options={options}
          value={a.key}
          onChange={(key) => choose(key ?? a.key, key === b.key ? a.key : b.key)}
        />
        <SelectField
          layout="inline"
          label="really ahead of"
          options={options}
          value={b.key}
          onChange={(key) => choose(key === a.key ? b.key : a.key, key ?? b.key)}
        />
        <Button onClick={() => choose(b.key, a.key)}>Swap</Button>
        <CheckField checked={inReport} onChange={include}>
          Add to the report
        </CheckField>
      </div>
      <Headline title={pairHeadline(pair)} cautions={pairCautions(pair)}>
        {pairLede(pair)}
      </Headline>
      <RenderIncrementally>
        <BlockCard title="What the bands say" blocks={bandBlocks(pair)} />
        <BlockCard
          title={test ? 'A second look, task by task' : 'What is missing'}
          blocks={taskBlocks(pair)}
        />
        {test && (
          <BlockCard title="Would it hold in another repository?" blocks={repositoryBlocks(pair, test)} />
        )}
        {harness.length > 0 && <BlockCard title="Compared with the effect of the harness" blocks={harness} />}
        {test && (
          <details>
            <summary>The statistics behind this</summary>
            <p className="muted">{testDetails(test)}</p>
          </details>
        )}
      </RenderIncrementally>
    </>
  );
}

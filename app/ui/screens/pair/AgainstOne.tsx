import { useState } from 'react';
import { type PairMaker, rowOf } from '../../../core/method/pair/pair';
import { asNamed } from '../../../core/method/rule/option-rows';
import { againstHeadline, boardCautions, unlikeCaution } from '../../../core/words/pair';
import type { WordedBoard } from '../../../core/words/worded-board';
import { againstBlocks } from '../../../report/brief/pair-section';
import { setModelInUse } from '../../../report/edits/lineup';
import { Button, LinkButton } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { Headline } from '../../components/layout';
import { store } from '../../store/store';
import { BlockCard } from '../shared/BlockCard';

const PAGE = 40;

/** Every option against the row in use today, or another that the user chooses. */
export function AgainstOne({ board, pairOf }: { board: WordedBoard; pairOf: PairMaker<WordedBoard> }) {
  const [chosen, choose] = useState<string>();
  const [start, turnTo] = useState(0);
  const base = rowOf(board, chosen) ?? board.rows.find((row) => row.current);
  const others = asNamed(board.rows).filter((row) => row !== base);
  const from = start < others.length ? start : 0;
  return (
    <>
      <div className="toolbar">
        <SelectField
          layout="inline"
          label="Against"
          options={board.rows.map(({ key, name, current }) => [
            key,
            current ? `${name} · in use today` : name,
          ])}
          none={base ? undefined : 'Choose a candidate'}
          value={base?.key ?? null}
          onChange={(key) => choose(key ?? undefined)}
        />
        {base && !base.current && (
          <LinkButton onClick={() => store().edit(setModelInUse, base.model, { [board.id]: base.key })}>
            Mark as in use today
          </LinkButton>
        )}
      </div>
      {base ? (
        <>
          <Headline
            title={againstHeadline(board, base)}
            cautions={[...unlikeCaution(board), ...boardCautions(board)]}
          />
          <BlockCard
            title="Every candidate’s margin"
            blocks={againstBlocks(others.slice(from, from + PAGE).map((row) => pairOf(row, base)))}
          >
            {others.length > PAGE && (
              <>
                <Button disabled={from === 0} onClick={() => turnTo(from - PAGE)}>
                  Previous
                </Button>
                <Button disabled={from + PAGE >= others.length} onClick={() => turnTo(from + PAGE)}>
                  Next
                </Button>
              </>
            )}
          </BlockCard>
        </>
      ) : (
        <Headline title="Which do you use today?">
          No candidate on this board is marked as in use. Choose one to see every other’s margin against it.
        </Headline>
      )}
    </>
  );
}

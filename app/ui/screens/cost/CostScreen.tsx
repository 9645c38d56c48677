import { useState } from 'react';
import { runAlike } from '../../../core/method/cost/cost';
import type { EscalationPair } from '../../../core/model/costing';
import { entriesOf } from '../../../core/model/inputs';
import { costHeadline, costLede, priorWords, rowNamer } from '../../../core/words/cost';
import type { WordedCostedBoard } from '../../../core/words/worded-board';
import {
  billingBoardFirst,
  chartBlocks,
  costQuestion,
  ESCALATION_TITLE,
  escalationBlocks,
} from '../../../report/brief/cost-section';
import { overallChart } from '../../../report/brief/overall-chart';
import { chooseEscalation, setFilters } from '../../../report/edits/choices';
import { Button, LinkButton } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { Headline } from '../../components/layout';
import { Mark } from '../../components/Mark';
import { RenderIncrementally } from '../../components/RenderIncrementally';
import { store, useSnapshot } from '../../store/store';
import { BlockCard } from '../shared/BlockCard';
import { BillsCard, BreakEvenCard, MoneyFields } from './MoneyCards';
import { OverallCard } from './OverallPlot';
import { PriceChanges } from './PriceChanges';
import { PricesCard } from './PricesCard';
import { UnknownCosts } from './UnknownCosts';

function Escalate({ costed }: { costed: WordedCostedBoard }) {
  const { board, cost } = costed;
  if (!cost.escalation) return null;
  const { cheap, strong, chosen } = cost.escalation;
  const pairable = new Set(cost.pairable);
  const name = rowNamer(board);
  const besides = (other: string) =>
    board.rows
      .filter(({ key }) => pairable.has(key) && key !== other)
      .map((row) => [row.key, name(row)] as const);
  const choose = (escalation: EscalationPair | null) => store().edit(chooseEscalation, board.id, escalation);
  return (
    <BlockCard title={ESCALATION_TITLE} blocks={escalationBlocks(costed)}>
      {chosen && <LinkButton onClick={() => choose(null)}>Reset</LinkButton>}
      <div className="buttons">
        <SelectField
          layout="inline"
          label="Try first"
          options={besides(strong)}
          value={cheap}
          onChange={(key) => choose({ cheap: key ?? cheap, strong })}
        />
        <SelectField
          layout="inline"
          label="Escalate to"
          options={besides(cheap)}
          value={strong}
          onChange={(key) => choose({ cheap, strong: key ?? strong })}
        />
      </div>
    </BlockCard>
  );
}

export function CostScreen() {
  const { report, results } = useSnapshot();
  const all = billingBoardFirst(results);
  // The first board is stored as the choice, so that typing a cost cannot switch the screen to another board.
  const [chosen, choose] = useState(all[0]?.board.id ?? null);
  const costed = all.find(({ board }) => board.id === chosen) ?? all[0];
  const entry = entriesOf(report).find(({ id }) => id === costed?.board.id);
  if (!costed || !entry) {
    return (
      <div className="screen">
        <h1>There are no costs to show</h1>
        <p className="muted">Add a board that gives costs.</p>
      </div>
    );
  }
  const { board, cost } = costed;
  const priced = cost.bills.length > 0;
  const { failureCost } = report.costing;
  const question = costQuestion(results, board.id, failureCost);
  const overall = overallChart(costed, failureCost);
  const prior = priced && priorWords(costed);
  const filter = board.nextSteps.map(({ action }) => action).find((action) => action?.type === 'filter');
  return (
    <div className="screen">
      <header className="toolbar">
        <p className="muted grow">Cost · {board.byline}</p>
        <SelectField
          layout="inline"
          label="On the board"
          options={all.map((each) => [
            each.board.id,
            each.board.name +
              (each.cost.bills[0] ? '' : each.board.rows.length > 0 ? ' (no costs)' : ' (no candidates)'),
          ])}
          value={board.id}
          onChange={choose}
        />
      </header>
      <Headline title={costHeadline(costed, question)}>{costLede(costed, question)}</Headline>
      {prior && (
        <p className="toolbar">
          <span className="grow">
            <Mark kind="caution">{prior}</Mark>
          </span>
          {filter && !runAlike(board) && (
            <Button onClick={() => store().edit(setFilters, board.id, filter.filters)}>{filter.label}</Button>
          )}
        </p>
      )}
      <MoneyFields />
      <BillsCard />
      <BreakEvenCard />
      <RenderIncrementally>
        {overall && <OverallCard chart={overall} />}
        {priced && <BlockCard title="What the money buys" blocks={chartBlocks(costed)} />}
        {priced && <Escalate costed={costed} />}
      </RenderIncrementally>
      <UnknownCosts key={board.id} costed={costed} />
      <PricesCard entry={entry} />
      <PriceChanges board={board} />
    </div>
  );
}

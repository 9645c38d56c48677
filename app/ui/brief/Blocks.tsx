import type { Block } from '../../report/brief/blocks';
import { intervalTable } from '../../report/brief/interval-chart';
import { type Link, linkedParts } from '../../report/brief/links';
import { leadingRows, rowTable } from '../../report/brief/row-table';
import { bandFigure } from '../charts/band-figure';
import { courseFigure } from '../charts/CoursePlot';
import { HeatMapTable } from '../charts/HeatMapTable';
import { intervalFigure } from '../charts/IntervalPlot';
import { MixTable } from '../charts/MixTable';
import { ModelGrid } from '../charts/ModelGrid';
import { pointFigure } from '../charts/PointPlot';
import { savingsFigure } from '../charts/SavingsPlot';
import { DataTable } from '../components/DataTable';
import { Bullets } from '../components/layout';
import { Mark } from '../components/Mark';
import { QuestionCard } from '../components/QuestionCard';
import { Figure } from './Figure';

const TABLE_ROWS = 200;

const linkOrWords = (part: string | Link, at: number) =>
  typeof part === 'string' ? (
    part
  ) : (
    <a key={at} href={part.address} target="_blank" rel="noreferrer">
      {part.words}
    </a>
  );

function BlockView({ block, width }: { block: Block; width: number }) {
  switch (block.type) {
    case 'text':
      return (
        <p className={block.tone}>
          {block.tone === 'caution' ? (
            <Mark kind="caution">{block.text}</Mark>
          ) : (
            linkedParts(block.text, block.links).map(linkOrWords)
          )}
        </p>
      );
    case 'heading':
      return <h3>{block.text}</h3>;
    case 'list':
      return <Bullets items={block.items} />;
    case 'table':
      return <DataTable {...block} />;
    case 'questions':
      return (
        <div className="cards">
          {block.questions.map((question, index) => (
            <QuestionCard key={question.id} question={question} ordinal={index + 1} />
          ))}
        </div>
      );
    case 'points':
      return <Figure figure={pointFigure(block.chart)} width={width} table={block.table} />;
    case 'intervals':
      return <Figure figure={intervalFigure(block.chart)} width={width} table={intervalTable(block.chart)} />;
    case 'course':
      return <Figure figure={courseFigure(block.chart)} width={width} table={block.chart.table} />;
    case 'savings':
      return <Figure figure={savingsFigure(block.chart)} width={width} table={block.chart.table} />;
    case 'grid':
    case 'heat':
      return (
        // This is always a tab stop, because the exported page has no script to tell when it is too wide.
        <div className="sideways" tabIndex={0}>
          {block.type === 'grid' ? <ModelGrid grid={block.grid} /> : <HeatMapTable map={block.map} />}
        </div>
      );
    case 'mix':
      return <MixTable heading={block.heading} lines={block.lines} />;
    case 'bands': {
      const { board, source } = block;
      const table = rowTable(leadingRows(board.rows, TABLE_ROWS), board.scale);
      return <Figure figure={bandFigure(board, source)} width={width} table={table} />;
    }
  }
}

export const Blocks = ({ blocks, width }: { blocks: readonly Block[]; width: number }) =>
  blocks.map((block, index) => <BlockView key={index} block={block} width={width} />);

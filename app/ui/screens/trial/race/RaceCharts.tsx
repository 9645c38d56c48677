import type { ReactNode } from 'react';
import type { RaceResult } from '../../../../core/findings/race';
import type { RaceAnswer } from '../../../../core/words/race';
import type { TextTable } from '../../../../report/brief/text-table';
import { courseChart, hasCharts, savingsChart } from '../../../../report/brief/trial-race-charts';
import { courseFigure } from '../../../charts/CoursePlot';
import type { ChartFigure } from '../../../charts/figure';
import { savingsFigure } from '../../../charts/SavingsPlot';
import { DataTable } from '../../../components/DataTable';
import { Fold } from '../../../components/Fold';
import { focusableWhenScrolling } from '../../../components/HorizontalScroll';
import { Card } from '../../../components/layout';
import { useWidth } from '../../../components/use-width';
import { ChartMenu } from '../../shared/ChartMenu';

/** In less room than this, a chart scrolls. */
const LEAST_WIDTH = 340;

interface CardProps {
  figure: ChartFigure;
  table: TextTable;
  children?: ReactNode;
}

function ChartCard({ figure, table, children }: CardProps) {
  const [measure, width] = useWidth('race');
  return (
    <Card title={figure.title} controls={<ChartMenu figure={figure} />}>
      <div ref={measure} className="race-plot">
        <div ref={focusableWhenScrolling} className="drawing" role="img" aria-label={figure.title}>
          {width > 0 && figure.draw(Math.max(width, LEAST_WIDTH))}
        </div>
      </div>
      {children}
      <Fold className="small" summary={<span className="muted">The figures as a table</span>}>
        <DataTable {...table} />
      </Fold>
    </Card>
  );
}

export function RaceCharts({ race, answer }: { race: RaceResult; answer: RaceAnswer }) {
  if (!hasCharts(race)) return null;
  const [course, savings] = [courseChart(race, answer), savingsChart(race, answer)];
  return (
    <div className="race-charts">
      <ChartCard figure={courseFigure(course)} table={course.table} />
      <ChartCard figure={savingsFigure(savings)} table={savings.table}>
        <p className="small muted">{savings.key}</p>
      </ChartCard>
    </div>
  );
}

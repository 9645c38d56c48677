import type { OverallChart } from '../../../report/brief/overall-chart';
import { Figure, FigureControls } from '../../brief/Figure';
import { MIN_CHART_WIDTH } from '../../charts/band-layout';
import { Card } from '../../components/layout';
import { useWidth } from '../../components/use-width';
import { chartMenu } from '../shared/BlockCard';
import { overallFigure } from './OverallPlot';

const TITLE = 'Which model, at which effort?';

export function OverallCard({ chart }: { chart: OverallChart }) {
  const [measure, width] = useWidth();
  return (
    <Card title={TITLE}>
      <div ref={measure} className="brief stack in-card">
        <FigureControls value={chartMenu}>
          {width > 0 && (
            <Figure
              figure={overallFigure(chart)}
              width={Math.max(width, MIN_CHART_WIDTH)}
              table={chart.table}
            />
          )}
        </FigureControls>
      </div>
    </Card>
  );
}

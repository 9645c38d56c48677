import type { ReactNode } from 'react';
import type { Block } from '../../../report/brief/blocks';
import { Blocks } from '../../brief/Blocks';
import { FigureControls } from '../../brief/Figure';
import { MIN_CHART_WIDTH } from '../../charts/band-layout';
import type { ChartFigure } from '../../charts/figure';
import { Card } from '../../components/layout';
import { useWidth } from '../../components/use-width';
import { ChartMenu } from './ChartMenu';

export const chartMenu = (figure: ChartFigure) => <ChartMenu figure={figure} />;

interface Props {
  title: string;
  blocks: readonly Block[];
  /** Controls, beside the title. */
  children?: ReactNode;
}

/** Shows a part of the brief as a card, so that the screen and the report say the same. */
export function BlockCard({ title, blocks, children }: Props) {
  const [measure, width] = useWidth();
  return (
    <Card title={title} controls={children}>
      <div ref={measure} className="brief stack in-card">
        <FigureControls value={chartMenu}>
          {width > 0 && <Blocks blocks={blocks} width={Math.max(width, MIN_CHART_WIDTH)} />}
        </FigureControls>
      </div>
    </Card>
  );
}

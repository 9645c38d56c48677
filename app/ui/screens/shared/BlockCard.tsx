import type { ReactNode } from 'react';
import type { Block } from '../../../report/brief/blocks';
import { Blocks } from '../../brief/Blocks';
import { FigureControls } from '../../brief/Figure';
import { MIN_CHART_WIDTH } from '../../charts/band-layout';
import type { ChartFigure } from '../../charts/figure';
import { Card } from '../../components/layout';
import { useItemsInView } from '../../components/RenderIncrementally';
import { useWidth } from '../../components/use-width';
import { ChartMenu } from './ChartMenu';

/** A block is a line of text at least, with the gap above it. */
const LEAST_BLOCK_HEIGHT = 27;
const TITLE_HEIGHT = 34;

const chartMenu = (figure: ChartFigure) => <ChartMenu figure={figure} />;

/** Draws a part of the brief at the width that there is room for, with a menu beside each chart. */
export function Fitted({
  className,
  children,
}: {
  className?: string;
  children: (width: number) => ReactNode;
}) {
  const [measure, width] = useWidth(className ?? 'paper');
  return (
    <div ref={measure} className={className}>
      <FigureControls value={chartMenu}>
        {width > 0 && children(Math.max(width, MIN_CHART_WIDTH))}
      </FigureControls>
    </div>
  );
}

/** Shows on the screen a page that can be exported. */
export const Paper = ({ children }: { children: (width: number) => ReactNode }) => (
  <div className="card paper">
    <Fitted>{children}</Fitted>
  </div>
);

interface Props {
  title: string;
  blocks: readonly Block[];
  /** Controls, beside the title. */
  children?: ReactNode;
}

/** Shows a part of the brief as a card, so that the screen and the report say the same. */
export function BlockCard({ title, blocks, children }: Props) {
  const drawn = useItemsInView(blocks, TITLE_HEIGHT, LEAST_BLOCK_HEIGHT);
  return (
    <Card title={title} controls={children}>
      <Fitted className="brief stack in-card">{(width) => <Blocks blocks={drawn} width={width} />}</Fitted>
    </Card>
  );
}

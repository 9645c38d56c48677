import type { ChartFigure } from '../../charts/figure';
import { Dropdown } from '../../components/Dropdown';
import { deliver, save } from '../../store/deliver';
import { desktop } from '../../store/desktop';

// An image holds its font, which is loaded only when one is asked for.
const figurePng = async (figure: ChartFigure) => (await import('../../export/image')).figurePng(figure);
const figureSvg = async (figure: ChartFigure) => (await import('../../export/image')).figureSvg(figure);

export function ChartMenu({ figure }: { figure: ChartFigure }) {
  const name = figure.title;
  const copy = async () => desktop().copyImage(await figurePng(figure));
  return (
    <Dropdown
      label="Image"
      items={{
        'Copy image': () => deliver(copy, () => 'Copied the chart.'),
        'Save as SVG': () => save(async () => ({ format: 'svg', name, content: await figureSvg(figure) })),
        'Save as PNG': () => save(async () => ({ format: 'png', name, content: await figurePng(figure) })),
      }}
    />
  );
}

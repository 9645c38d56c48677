import type { ChartFigure } from '../../charts/figure';
import { Dropdown } from '../../components/Dropdown';
import { desktop } from '../../store/desktop';
import { runExport, save } from '../../store/run-export';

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
        'Copy image': () => runExport(copy, () => 'Copied the chart.'),
        'Save as SVG': () => save(async () => ({ format: 'svg', name, content: await figureSvg(figure) })),
        'Save as PNG': () => save(async () => ({ format: 'png', name, content: await figurePng(figure) })),
      }}
    />
  );
}

import { formatCount } from '../../core/base';
import { judgedViewWords } from '../../core/words/matched';
import type { WordedBoard } from '../../core/words/worded-board';
import { leadingRows } from '../../report/brief/row-table';
import { layOut, linesOf } from './band-layout';
import { chartKey, chartTitle, shadeFor } from './band-words';
import { BandPlot } from './BandPlot';
import type { ChartFigure } from './figure';

/** The band chart as one picture, of at most `most` rows and the one in use today. */
export function bandFigure(
  { name, rows, scale, tag, matching }: WordedBoard,
  source: string,
  most = 12,
): ChartFigure {
  const shown = leadingRows(rows, most);
  const part =
    shown.length < rows.length
      ? ` ${formatCount(shown.length)} of ${formatCount(rows.length)} candidates are drawn.`
      : '';
  return {
    title: `${name} · ${chartTitle(scale, rows)}`,
    // An image is shared without its page, so its key includes the verdict.
    key: [`${tag}.`, judgedViewWords({ matching }), chartKey(rows) + part].filter(Boolean).join(' '),
    source,
    draw: (width) => (
      <BandPlot
        layout={layOut(shown, scale, width)}
        lines={linesOf(shown)}
        shade={shadeFor(rows, scale)}
        whole
      />
    ),
  };
}

import { greatest } from '../../core/stats';
import type { SavingRow, SavingsChart } from '../../report/brief/trial-race-charts';
import { thinned } from './axis';
import { Bar } from './BandRow';
import type { ChartFigure } from './figure';
import { type Area, Frame, type Place, scaleOf, TicksBelow } from './Frame';
import { Caption, Label } from './Label';
import { fitLabel, textWidth } from './labels';

const [TOP, AXIS, RIGHT] = [26, 24, 22];
const ROW = { least: 48, most: 76 };
/** The rows share this height, so that the chart stands level with the race's course. */
const BODY = 228;
/** Semibold letters are wider than those that `textWidth` assumes. */
const BOLD = 1.06;

/** The middle of a text that is as near to `x` as its room allows. */
const keptIn = (x: number, text: string, from: number, to: number) => {
  const half = (BOLD * textWidth(text, 12)) / 2;
  return Math.min(to - half, Math.max(from + half, x));
};

interface RowProps {
  row: SavingRow;
  place: Place;
  y: number;
  room: number;
  width: number;
}

function Row({ row: { name, detail, saving, label, lit }, place, y, room, width }: RowProps) {
  const x = place(saving?.mean ?? 0);
  const isTall = fitLabel(name, room / BOLD).lines.length > 1;
  return (
    <g className={lit ? 'saving-row lit' : 'saving-row'}>
      <Label className="heading" text={name} x={2} y={y - 8} room={room / BOLD} />
      <Caption x={2} y={y + (isTall ? 17 : 13)}>
        {detail}
      </Caption>
      {saving && (
        <>
          <Bar className="band" band={saving} x={place} y={y + 6} thickness={10} />
          <circle className="dot" cx={x} cy={y + 6} r={4.5} />
          <text
            className="heading haloed"
            x={keptIn(x, label, room + 8, width)}
            y={y - 5}
            fontSize={12}
            textAnchor="middle"
          >
            {label}
          </text>
        </>
      )}
    </g>
  );
}

function Zero({ x, area, width }: { x: number; area: Area; width: number }) {
  const { left, right, bottom } = area;
  return (
    <g>
      <line className="leader" x1={left} x2={right} y1={bottom} y2={bottom} />
      <line className="zero" x1={x} x2={x} y1={TOP - 6} y2={bottom} />
      <Caption x={x - 8} y={14} textAnchor="end">
        ← dearer
      </Caption>
      {x + 72 < width && (
        <Caption x={x + 8} y={14}>
          cheaper →
        </Caption>
      )}
    </g>
  );
}

function SavingsPlot({ chart: { rows, x }, width }: { chart: SavingsChart; width: number }) {
  const widest = (text: (row: SavingRow) => number) => greatest(rows.map(text));
  const room = Math.max(
    widest(({ detail }) => textWidth(detail, 12)),
    Math.min(0.4 * width, 1 + widest(({ name }) => BOLD * textWidth(name, 13))),
  );
  const left = Math.ceil(room + 16);
  const step = Math.min(ROW.most, Math.max(ROW.least, BODY / rows.length));
  const area = { left, right: width - RIGHT, top: TOP, bottom: TOP + step * rows.length };
  const place = scaleOf(x, [area.left, area.right]);
  return (
    <Frame width={width} height={area.bottom + AXIS}>
      <TicksBelow axis={thinned(x, area.right - area.left)} place={place} area={area} />
      <Zero x={place(0)} area={area} width={width} />
      {rows.map((row, at) => (
        <Row key={row.name} row={row} place={place} y={TOP + (at + 0.5) * step} room={room} width={width} />
      ))}
    </Frame>
  );
}

export const savingsFigure = (chart: SavingsChart): ChartFigure => ({
  ...chart,
  draw: (width) => <SavingsPlot chart={chart} width={width} />,
});

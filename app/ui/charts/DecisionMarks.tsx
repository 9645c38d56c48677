// The marks of the Decision's chart. They are plain CSS, since twelve options on ten boards make over a hundred.
import type { Interval } from '../../core/stats';
import type { PageAxis } from '../../report/brief/decision-page';

interface OnAxis {
  on: PageAxis;
}

const along = ({ axis: [from, to] }: PageAxis, value: number) =>
  from === to ? 50 : (100 * (value - from)) / (to - from);

const percent = (share: number) => `${share.toFixed(1)}%`;

function span(on: PageAxis, { low, high }: Interval) {
  const [a, b] = [along(on, low), along(on, high)];
  return { left: percent(Math.min(a, b)), width: percent(Math.abs(b - a)) };
}

/** About the width of a character, in em. */
const CHARACTER = { figure: 0.66, words: 0.5 };

/** Centres words on a value, but keeps them inside their column. */
function centred(on: PageAxis, value: number, words: string, character: number) {
  const half = `${((words.length * character) / 2).toFixed(1)}em`;
  return { marginLeft: `clamp(0px, ${percent(along(on, value))} - ${half}, 100% - 2 * ${half})` };
}

interface BandProps extends OnAxis {
  value: number;
  band: Interval | null;
  figure: string;
}

/** A value and its band, with their figure over them. */
export const Band = ({ on, value, band, figure }: BandProps) => (
  <>
    <span className="option-figure" style={centred(on, value, figure, CHARACTER.figure)}>
      {figure}
    </span>
    <span className="option-band">
      {band && <span className="range" style={span(on, band)} />}
      <span className="point" style={{ left: percent(along(on, value)) }} />
    </span>
  </>
);

export const SmallPrint = ({
  on,
  value,
  words,
  isCaution,
}: OnAxis & { value: number; words: string; isCaution?: boolean }) =>
  words && (
    <span className={isCaution ? 'caveat' : 'note'} style={centred(on, value, words, CHARACTER.words)}>
      {words}
    </span>
  );

/** Today's band as shading, or today's bill as a line, through the height of a cell. */
export const Today = ({ on, at }: OnAxis & { at: Interval }) => (
  <span className="option-today">
    <span className={at.low === at.high ? 'rule' : 'shading'} style={span(on, at)} />
  </span>
);

/** It reaches into the cell's padding, which gives the labels at its ends room. */
export const Axis = ({ on }: OnAxis) =>
  on.ticks.length > 0 && (
    <span className="option-axis">
      {on.ticks.map(({ value, label }) => (
        <span
          key={value}
          style={{
            left: `calc(var(--gutter) + (100% - 2 * var(--gutter)) * ${(along(on, value) / 100).toFixed(3)})`,
          }}
        >
          {label}
        </span>
      ))}
    </span>
  );

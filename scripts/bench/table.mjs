import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alignColumns } from '../lib/columns.mjs';
import { root } from '../lib/paths.mjs';
import { run, tool } from '../lib/run.mjs';

/** A figure that is not a number was not measured, and so misses. */
export const meets = ({ value, limit, atLeast }) =>
  Number.isFinite(value) && (atLeast ? value >= limit : value <= limit);

const measured = ({ value }) => (Number.isFinite(value) ? `${value.toFixed(2)}×` : 'Not measured');
const limitOf = ({ limit, atLeast }) => `${atLeast ? '≥ ' : ''}${limit}×`;

export const formatTable = (figures) =>
  alignColumns([
    ['', 'Figure', 'Measured', 'Limit', 'Detail'],
    ...figures.map((figure) => [
      meets(figure) ? 'ok' : 'MISS',
      figure.name,
      measured(figure),
      limitOf(figure),
      figure.detail,
    ]),
  ]);

/** Replaces the page's rows for the benchmarks that gave these figures, and keeps the others' rows. */
export function updateDocs(figures) {
  const page = join(root, 'docs', 'performance.md');
  const replace = (table) => {
    const rows = Object.fromEntries(figures.map(({ bench }) => [bench, '']));
    for (const figure of figures)
      rows[figure.bench] +=
        `| \`${figure.bench}\` | ${figure.name} | ${measured(figure)} | ${limitOf(figure)} |\n`;
    const old = [...table.matchAll(/^\| `(.+?)`.*\n/gm)];
    const benches = new Set([...old.map(([, bench]) => bench), ...Object.keys(rows)]);
    const kept = (bench) => old.flatMap(([row, name]) => (name === bench ? row : [])).join('');
    return [...benches].map((bench) => rows[bench] ?? kept(bench)).join('');
  };
  writeFileSync(page, readFileSync(page, 'utf8').replace(/(?:^\| `.*\n)+/m, replace));
  run([...tool('prettier'), '--write', page]);
}

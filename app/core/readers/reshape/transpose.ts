import { InputError } from '../../base';
import { type Column, isBlank, isNoFigure, quote, type Table, titleKey } from '../../tables';
import { roleOfTitle } from '../columns/roles';
import { seemsBenchmark, seemsModel, seemsTask } from '../draft/benchmark-names';
import { isSummary } from '../draft/summaries';
import { holdsFigures, holdsOutcomes, holdsPercents, plainText, sampledColumns } from './cells';

const GROUPING = /^(category|capability|area|domain|type|group|description|notes?|#|no)?$/;
const QUALIFYING = /^(# )?(metric|setting|shots?|n shot)s?$/;
const NO_MODEL = /^(Δ|delta|diff(erence)?|change|gain|improvement|notes?|comments?|sources?|description)$/i;
const OF_BENCHMARKS = /^(benchmarks?|evals?|evaluations?|datasets?|tests?|metrics?)\b/;
/** More rows than this would make more columns than any table has. */
const MOST_ROWS = 20_000;

/** A total under a column of passes and failures does not make it a column of something else. */
const withoutTotals = <C extends Column>(column: C, names: Column | undefined): C => ({
  ...column,
  cells: column.cells.filter((_, row) => !isSummary(plainText(names?.cells[row]))),
});

/** The columns of words before the figures start, and which of them names the rows. */
function leadOf(table: Table) {
  const columns = sampledColumns(table);
  const start = columns
    .map((column) => withoutTotals(column, columns[0]))
    .findIndex(
      (column) =>
        column.index > 0 &&
        !QUALIFYING.test(titleKey(column.title)) &&
        (holdsFigures(column) || holdsOutcomes(column)),
    );
  const lead = columns.slice(0, Math.max(1, start));
  const weight = ({ title, cells }: (typeof lead)[number]) =>
    cells.map(plainText).filter(seemsBenchmark).length + Number(!GROUPING.test(titleKey(title))) / 2;
  // A separator at the end of each line makes a column that is no model.
  const rest = columns.slice(lead.length).filter(({ title, cells }) => title || cells.some(plainText));
  const isProse = ({ cells }: Column) =>
    cells.map(plainText).filter((text) => /^\D\S* \S+ \S/.test(text)).length > 0.8 * cells.length;
  const figures = rest.filter(
    (column) => !NO_MODEL.test(column.title) && roleOfTitle(column.title) !== 'tasks' && !isProse(column),
  );
  const unread = rest.filter((column) => !figures.includes(column)).map(({ title }) => title);
  return { lead, names: lead.toSorted((a, b) => weight(b) - weight(a))[0], figures, unread };
}

/** Whether the labels show that each column is a model. A table that shows nothing is left as it is. */
export function hasModelsAcross(table: Table): boolean {
  const { lead, names, figures } = leadOf(table);
  if (!names || figures.length === 0) return false;
  const [down, across] = [names.cells.map(plainText).filter(Boolean), figures.map(({ title }) => title)];
  const isMeasure = (label: string) =>
    seemsBenchmark(label) || seemsTask(label) || roleOfTitle(label) !== null;
  const lean = (labels: string[]) =>
    (labels.filter(isMeasure).length - labels.filter(seemsModel).length) / Math.max(1, labels.length);
  if (lead.some((column) => column !== names && roleOfTitle(column.title) === 'model')) return false;
  if (across.some((title) => roleOfTitle(title) === 'score')) return false;
  // A list of tasks with their sizes, or of benchmarks with remarks, has no models in it.
  const areTasks =
    !down.some(seemsBenchmark) && (roleOfTitle(names.title) === 'task' || down.some(seemsTask));
  const holdsResults = (column: Column) =>
    holdsOutcomes(column, true) || (areTasks ? holdsPercents(column) : holdsFigures(column));
  // A model that has no figure at all says nothing either way.
  const filled = figures.filter(({ cells }) => !cells.map(plainText).every(isNoFigure));
  if (filled.filter((column) => holdsResults(withoutTotals(column, names))).length <= filled.length / 2)
    return false;
  const isTitled = OF_BENCHMARKS.test(titleKey(names.title)) || roleOfTitle(names.title) === 'task';
  return (
    lean(down) + Number(isTitled) / 2 > Math.max(0, lean(across)) || (lean(across) < 0 && lean(down) >= 0)
  );
}

/** Rows become columns. A heading between the rows is dropped, and a metric joins its row's name. */
export function transpose(table: Table): Table {
  if (table.rows.length > MOST_ROWS)
    throw new InputError({
      file: table.file,
      problem: 'The table has too many rows to become columns.',
      remedy: 'Read it as it is written.',
    });
  const { lead, names, figures, unread } = leadOf(table);
  const qualifiers = lead.filter(
    (column) =>
      column !== names && column.index > (names?.index ?? 0) && !/^(description|notes?)$/i.test(column.title),
  );
  let [last, parent, isUnder] = ['', '', false];
  const lines = table.rows.map((cells, at) => {
    const isHeading = figures.every(({ index }) => plainText(cells[index]) === '');
    const text = plainText(cells[names?.index ?? 0]);
    // A benchmark's name may stand alone, above its descriptor or its settings.
    const continues =
      !isHeading &&
      parent !== '' &&
      !seemsBenchmark(text) &&
      (isUnder || /^\(?(with|without|no|w\/o?) /i.test(text));
    const own = continues ? `${parent} (${text.replace(/^\((.*)\)$/, '$1')})` : text;
    if (!continues) parent = seemsBenchmark(text) ? text.replace(/ ?\(.*/, '') : '';
    isUnder = isHeading;
    const more = qualifiers.map(({ index }) => plainText(cells[index])).filter((each) => !isBlank(each));
    // A benchmark with a row for each setting is named only on the first.
    last = own || (more.length > 0 ? last : '');
    const title = more.length > 0 ? `${last} (${more.join(', ')})` : last;
    return { at, title, cells, isHeading };
  });
  const kept = lines.filter(({ isHeading }) => !isHeading);
  const isNamed = kept.some(({ title }) => roleOfTitle(title) === 'model');
  return {
    ...table,
    header: [isNamed ? 'Column' : 'Model', ...kept.map(({ title }) => title)],
    rows: figures.map(({ index, title }) => [title, ...kept.map(({ cells }) => cells[index] ?? null)]),
    placeOf: (row) =>
      `column ${figures[row]?.title ? quote(figures[row].title) : String(lead.length + row + 1)}`,
    swapped: true,
    asides: [
      ...table.asides,
      ...unread,
      ...lines.flatMap(({ isHeading, title }) =>
        isHeading && title && !kept.some((each) => each.title.startsWith(title)) ? title : [],
      ),
    ],
    stack: undefined,
  };
}

/** Whether the rows are titled as tasks, which a swap no longer shows. */
export const listsTasks = (table: Table): boolean => roleOfTitle(leadOf(table).names?.title ?? '') === 'task';

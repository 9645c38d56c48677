import { listOf } from '../../../base';
import { mean, sum } from '../../../stats';
import {
  columnNamed,
  quote,
  readCounts,
  readDollars,
  readTexts,
  type Table,
  titleKey,
} from '../../../tables';
import { withoutDoubtful } from '../../columns/doubtful-cells';
import { costPerTask, type DraftBoard, draftRow, type DraftRow } from '../../draft/draft';
import { partsOfName } from '../../draft/model-names';
import { dayInName } from '../../draft/nested';
import { withoutTotals } from '../../draft/summaries';
import { readPercents } from '../agents/cells';
import { AGENTIC, type Categories, CODING, KNOWN_COUNTS, USUAL_CATEGORIES } from './release';

export interface Release {
  table: Table;
  categories?: Categories;
  costs?: Table;
}

const LANGUAGES = new Map([
  ['python', 'Python'],
  ['javascript', 'JavaScript'],
  ['typescript', 'TypeScript'],
]);

type Values = (number | null | undefined)[];
const whole = (combine: (known: number[]) => number, values: Values): number | null =>
  values.length > 0 && values.every((value) => typeof value === 'number') ? combine(values) : null;

function readScores(table: Table, subtask: string): Values {
  const column = columnNamed(table, subtask);
  return readPercents(column, 'Correct the value.', 'is not a score from 0 to 100.').map(
    (figure) => figure?.value,
  );
}

/** A subtask's score, count of questions and cost in all, for each row of the table. */
function readSubtask({ table, costs }: Release, title: string) {
  const models = readTexts(columnNamed(table, 'model'));
  const places = new Map(readTexts(costs && columnNamed(costs, 'model')).map((model, at) => [model, at]));
  const byModel = (values: Values): Values => models.map((model) => values[places.get(model) ?? -1]);
  const usual = KNOWN_COUNTS[dayInName(table.file) ?? '']?.[title];
  return {
    title,
    scores: readScores(table, title),
    counts: byModel(readCounts(costs && columnNamed(costs, `nq_${title}`))).map((count) =>
      count ? count : usual,
    ),
    dollars: byModel(readDollars(costs && columnNamed(costs, title))),
  };
}

/** Each category is the plain mean of its subtasks, and a board the plain mean of its categories. */
function rowsOf(release: Release, categories: string[][], isRate: boolean): DraftRow[] {
  const groups = categories.map((titles) => titles.map((title) => readSubtask(release, title)));
  const subtasks = groups.flat();
  return readTexts(columnNamed(release.table, 'model')).map((name, at) => {
    const total = (field: 'counts' | 'dollars') =>
      whole(
        sum,
        subtasks.map((subtask) => subtask[field][at]),
      );
    const tasks = total('counts');
    const means = groups.map((group) => group.map(({ scores }) => scores[at])).map((own) => whole(mean, own));
    const languages = subtasks.flatMap(({ title, scores, counts }) => {
      const [language, score, count] = [LANGUAGES.get(title.toLowerCase()), scores[at], counts[at]];
      return language && typeof score === 'number' && count
        ? [[language, { score, tasks: count }] as const]
        : [];
    });
    return draftRow(
      {
        name: name ?? `Unnamed (${release.table.placeOf(at)})`,
        ...(name === null ? {} : partsOfName(name)),
        score: whole(mean, means),
        tasks: isRate ? tasks : null,
        costPerTask: costPerTask(total('dollars'), tasks),
        byLanguage: isRate && languages.length > 0 ? Object.fromEntries(languages) : undefined,
      },
      name === null ? [{ reason: 'unnamed' }] : [],
    );
  });
}

/** Columns of figures that no category claims. */
function straysOf(table: Table, categories: Categories): string[] {
  const known = new Set([...categories.values()].flat().map(titleKey));
  const isOther = (title: string) =>
    /^(|model|rank|#|id|index|unnamed.*)$|date|average|overall/.test(titleKey(title));
  return table.header.filter(
    (title, at) =>
      !known.has(titleKey(title)) &&
      !isOther(title) &&
      table.rows.some((row) => /^\d+([.,]\d+)?$/.test(String(row[at]))),
  );
}

function groupingOf({ table, categories }: Release): { grouping: Categories; gaps: string[] } {
  if (categories)
    return {
      grouping: categories,
      gaps: [...categories.values()].flat().filter((title) => !columnNamed(table, title)),
    };
  const grouping: Categories = new Map();
  const gaps = straysOf(table, USUAL_CATEGORIES);
  for (const [name, titles] of USUAL_CATEGORIES) {
    const present = titles.filter((title) => columnNamed(table, title));
    if (present.length > 0) grouping.set(name, present);
    else if (name !== AGENTIC) gaps.push(name);
  }
  return { grouping, gaps };
}

export function boardsOfRelease(written: Release): DraftBoard[] {
  const { table, notes } = withoutTotals(written.table, columnNamed(written.table, 'model'));
  const amounts = Object.fromEntries(
    table.header.filter((title) => titleKey(title) !== 'model').map((title) => [title, readDollars]),
  );
  const costs = written.costs && withoutDoubtful(written.costs, amounts);
  notes.push(...(costs?.notes ?? []));
  const release = { ...written, table, costs: costs?.table };
  const { grouping, gaps } = groupingOf(release);
  const date = dayInName(release.table.file);
  if (!date) notes.push("Only the file's name gives the release, and this one has no date in it.");
  if (gaps.length > 0)
    notes.push(
      `No overall score is worked out, because these subtasks or categories are missing or not known: ${listOf(gaps.map(quote), 8)}. Add the table together with the categories file of its release.`,
    );
  const parts = [CODING, AGENTIC].flatMap((name): DraftBoard[] => {
    const titles = grouping.get(name);
    if (!titles) return [];
    const rows = rowsOf(release, [titles], true);
    const counted = rows.some(({ row }) => row.tasks !== null);
    const own = [
      `Each score is the plain mean of ${listOf(titles.map(quote))}.`,
      ...(counted
        ? []
        : ['The table gives no task counts. Add it together with the cost file of its release, which does.']),
    ];
    const benchmark = `livebench-${name.replace(' ', '-')}`;
    return [
      {
        name: `LiveBench ${name}`,
        publishedName: name,
        benchmark,
        unit: 'percent',
        date,
        rows,
        notes: [...notes, ...own],
      },
    ];
  });
  if (gaps.length > 0) return parts;
  const overall: DraftBoard = {
    name: 'LiveBench',
    publishedName: 'overall',
    benchmark: 'livebench',
    main: true,
    unit: 'points',
    date,
    rows: rowsOf(release, [...grouping.values()], false),
    notes: [
      ...notes,
      `The file has no overall score: each is the plain mean of ${String(grouping.size)} categories.`,
    ],
  };
  return [overall, ...parts];
}

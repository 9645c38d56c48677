import { readCounts, readTexts } from '../../../tables';
import { readDollarCosts } from '../../draft/currency';
import { costPerTask } from '../../draft/draft';
import { tidyName } from '../../draft/finish';
import { partsOfAgent } from '../../draft/model-names';
import { listingNote } from '../../draft/notes';
import { tasksInCatalog } from '../../draft/options';
import { formatOf, type Mapping, type MappingContext } from '../../mapping/mapping';
import { splitEffort, splitSystem } from './names';

const PRO_PAGE: Mapping = {
  identifiedBy: ['Model', '% Resolved', '(+/-)', 'Link'],
  when: ({ column }) => readTexts(column('Model')).some((name) => /swe-agent\s+\+\s/i.test(name ?? '')),
  columns: { name: 'Model', score: '% Resolved', interval: '(+/-)' },
  unit: 'percent',
  spreadMeaning: '95',
  board: {
    name: 'SWE-bench Pro',
    benchmark: 'swe-bench-pro',
    notes: [
      'The page gives no dates or task counts, and some of its runs cover only part of the tasks. The folder of runs gives both.',
    ],
  },
  amend:
    () =>
    ({ row }) => {
      if (/\s\+\s/.test(row.name)) Object.assign(row, splitSystem(row.name));
      else Object.assign(row, splitEffort(row.name));
    },
};

/** This must not match "gpt-5.2-codex", which is a model and not an agent. */
const AGENT =
  /^(claude code|codex( cli)?|junie|gemini cli|cursor|openhands|opencode|aider|cline)($| \()|\b(agent|cli)$/i;

const REBENCH: Mapping = {
  identifiedBy: ['model', 'swerebench_pct'],
  columns: {
    model: 'model',
    score: 'swerebench_pct',
    interval: ['swerebench_sem', 'sem', 'stderr'],
    tasks: 'tasks',
    date: 'date',
  },
  unit: 'percent',
  spreadMeaning: 'standard-error',
  board: { name: 'SWE-rebench', benchmark: 'swe-rebench' },
  amend:
    () =>
    ({ row }) => {
      if (row.model === null) return;
      const isAgent = AGENT.test(tidyName(row.model)) || /\s\+\s/.test(row.model);
      Object.assign(row, isAgent ? splitSystem(row.model) : splitEffort(row.model));
    },
  notes: (_, rows) => {
    const agents = rows.filter(({ row }) => row.harness !== null).map(({ row }) => row.name);
    return listingNote(
      'Going by their names, these rows are whole agents and the rest are models',
      agents.sort(),
    );
  },
};

const MINI = 'swe-bench-verified-mini';
const isMini = ({ part }: MappingContext): boolean => /^swe.?bench.?verified.?mini$/i.test(part ?? '');

const HAL: Mapping = {
  identifiedBy: [['Benchmark', 'benchmark_name'], 'Agent Name', 'Accuracy', 'Total Cost'],
  columns: {
    key: 'run_id',
    name: 'Agent Name',
    model: 'Model Name',
    score: 'Accuracy',
    interval: 'Accuracy CI',
    runs: 'Runs',
    totalCost: 'Total Cost',
    date: 'Date',
    verified: 'Verified',
  },
  unit: 'percent',
  spreadMeaning: 'range',
  splitBy: ['Benchmark', 'benchmark_name'],
  board: (context) => ({
    name: `HAL ${isMini(context) ? 'SWE-bench Verified Mini' : (context.part ?? 'unnamed')}`,
    publishedName: context.part ?? undefined,
    benchmark: isMini(context) ? MINI : null,
  }),
  amend: (context) => {
    const costs = readDollarCosts(context.column('Total Cost')).dollars;
    const counts = readCounts(context.column('Total Tasks'));
    const usual = isMini(context) ? tasksInCatalog(MINI) : (context.options.tasks ?? null);
    return ({ row }, at) => {
      const [, harness = row.name, inside] = /^(.+?) \((.+)\)$/.exec(tidyName(row.name)) ?? [];
      // The month stays: it alone tells two releases of one model apart.
      const [, bare, month = ''] = /^(.+?)( \(\w+ \d{4}\))?$/.exec(tidyName(row.model ?? inside ?? '')) ?? [];
      const { model, effort } = splitEffort(bare ?? '');
      const tasks = (counts[at] ?? 0) || usual;
      Object.assign(row, { harness, model: bare ? model + month : null, effort, tasks });
      row.costPerTask = costPerTask(costs[at], tasks);
    };
  },
  notes: (context, rows) =>
    [
      !isMini(context) && `The catalog does not know the benchmark that HAL calls "${context.part ?? ''}".`,
      rows.some(({ row }) => row.tasks === null) &&
        'Costs are given for whole runs, so there is no cost per task unless the number of tasks is given on import.',
      rows.some(({ row }) => row.spread) &&
        'What HAL calls a CI is the lowest and highest score of its runs, so it is not used as a band.',
    ].filter((note) => note !== false),
};

const MLE_BENCH: Mapping = {
  identifiedBy: ['Agent', 'All (%)', ['LLM(s) used', 'Low == Lite (%)']],
  columns: { name: 'Agent', harness: 'Agent', model: 'LLM(s) used', score: 'All (%)', date: 'Date' },
  unit: 'percent',
  spreadMeaning: 'standard-error',
  constants: { tasks: tasksInCatalog('mle-bench') },
  board: { name: 'MLE-bench', benchmark: 'mle-bench' },
  amend: ({ column }) => {
    const hours = readTexts(column('Running Time (hours)'));
    const leaks = readTexts(column('Known Leakage'));
    return ({ row, doubts }, at) => {
      const written = /^undisclosed$/i.test(row.model ?? '') ? null : row.model;
      const ensemble = /^ensemble \((.+)\)$/i
        .exec(written ?? '')?.[1]
        ?.split(/, ?/)
        .join(' + ');
      Object.assign(row, written ? splitEffort(ensemble ?? written) : { model: null });
      if (!column('LLM(s) used')) Object.assign(row, partsOfAgent(row.name));
      if (written) row.name += ` + ${written}`;
      row.key = [row.name, row.date].filter(Boolean).join(', ');
      row.harnessSetting = hours[at] ? `${hours[at]} hours` : null;
      if (/[✓✔✅]|^(yes|true)$/iu.test(leaks[at] ?? '')) {
        row.leaked = true;
        doubts.push({ reason: 'leaked' });
      }
    };
  },
};

export const readAgentTables = formatOf([PRO_PAGE, REBENCH, HAL, MLE_BENCH]);

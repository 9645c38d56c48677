import { type Command, Option } from 'commander';
import {
  BRANCH_HELP,
  FORCE_HELP,
  dollars,
  JSON_HELP,
  OUT_HELP,
  SHARE_ROWS_HELP,
  SHARE_TASKS_HELP,
  repeated,
  SOURCE_HELP,
  wholeNumber,
} from '../terminal/option-values';
import type { AnalyzeFlags } from './analyze';
import type { BoardsFlags } from './boards';
import type { ExportFlags } from './export';
import type { LibraryFlags } from './library';
import type { ProfileFlags } from './profile';
import type { VerifyFlags } from './verify';

const REPORT_HELP = 'a .carryover file, or an exported HTML page';

const APPENDIX_HELP = 'write the memo’s two pages alone, in .html and .md';

const oneOf = (flags: string, help: string, choices: string[]) => new Option(flags, help).choices(choices);

const withTableOptions = (command: Command) =>
  command
    .optionsGroup('Reading a source:')
    .option('--benchmark <id>', 'the catalog entry for a table that does not identify itself')
    .option('--tasks <n>', 'the task count behind a table’s rates', wholeNumber)
    .option('--table <n>', 'which of a file’s tables or sheets, from 1', wholeNumber)
    .option('--header <n>', 'the row that holds the titles, from 1; 0 if none does', (text) =>
      text === '0' ? 0 : wholeNumber(text),
    )
    .option('--swap', 'each column is a model')
    .option('--no-swap', 'each row is a model')
    .addOption(oneOf('--across <what>', 'what a model’s figures are for', ['benchmarks', 'tasks', 'roles']))
    .option('--skip <row>', 'leave out the row with this name; repeat it', repeated)
    .option('--cell <row:column=text>', 'replace a cell, such as "Alder 2:3=76.3"; repeat it', repeated)
    .option(
      '--column <role=title>',
      'the column that plays a role, such as score=Accuracy; repeat it',
      repeated,
    )
    .addOption(oneOf('--unit <unit>', 'the unit of the scores', ['percent', 'fraction', 'rating', 'points']))
    .addOption(oneOf('--spread <meaning>', 'what the ± means', ['95', '90', 'standard-error', 'range']))
    .option('--lower-is-better', 'the lowest score is the best')
    .addOption(oneOf('--decimal <mark>', 'the decimal mark', ['.', ',']))
    .addOption(oneOf('--day-order <order>', 'how to read 03/04/2025', ['day-first', 'month-first']))
    .option('--from <date>', 'the first day of the tasks to count, as YYYY-MM-DD')
    .option('--to <date>', 'the last day of the tasks to count')
    .optionsGroup('Options:');

const withIntentOptions = (command: Command) =>
  command
    .optionsGroup('Your work:')
    .addOption(oneOf('--choosing <what>', 'what you are choosing', ['model', 'agent']))
    .option('--harness <name>', 'the harness that you use')
    .option('--attempts <n>', 'the attempts that you allow a task', wholeNumber)
    .option(
      '--kind <kind>',
      'codebase-changes, exercises, terminal-tasks, new-apps or chat; repeat it',
      repeated,
    )
    .option('--least-lines <n>', 'the smallest change that you would hand over', wholeNumber)
    .option('--most-lines <n>', 'the largest change that you would hand over', wholeNumber);

/** Each command's code loads only when it runs, to keep start-up short. */
export function defineCommands(program: Command): void {
  withTableOptions(program.command('boards'))
    .description('show what a source holds')
    .argument('<source...>', SOURCE_HELP)
    .option('--json', JSON_HELP)
    .action(async (sources: string[], flags: BoardsFlags) =>
      (await import('./boards')).runBoards(sources, flags),
    );

  program
    .command('library')
    .description('list the boards that come with Carryover')
    .option('--update', 'get the latest of each from its publisher, and keep it')
    .option('--json', JSON_HELP)
    .action(async (flags: LibraryFlags) => (await import('./library')).runLibrary(flags));

  const profile = program
    .command('profile')
    .description('show the shape of the work in a repository')
    .argument('[dir...]', 'repositories or subfolders', ['.'])
    .option('--branch <name>', BRANCH_HELP)
    .option('--json', JSON_HELP)
    .option('--out <file>', 'save the profile')
    .option('--force', FORCE_HELP);
  withIntentOptions(profile).action(async (dirs: string[], flags: ProfileFlags) =>
    (await import('./profile')).runProfile(dirs, flags),
  );

  const analyze = withTableOptions(program.command('analyze'))
    .description('ask the three questions of each board')
    .option('--board <source...>', SOURCE_HELP)
    .option(
      '--library',
      'use the library’s boards that have your models (default without --board or --example)',
    )
    .option('--earlier <source>', 'an older snapshot of one of the boards; repeat it', repeated)
    .option('--best-for <language>', 'say which model is best for this language, such as Go')
    .option('--repo <dir...>', 'repositories or subfolders')
    .option('--branch <name>', BRANCH_HELP)
    .addOption(new Option('--profile <file>', 'a saved profile').conflicts('repo'))
    .addOption(new Option('--example', 'use the example’s boards and profile').conflicts('board'))
    .option('--prices <source>', 'reprice rows with token counts from a LiteLLM or OpenRouter price list')
    .option('--as-of <date>', 'the date against which age is judged, as YYYY-MM-DD (default: today)')
    .option('--json', JSON_HELP)
    .option('--pairs', 'include every pair of candidates in the JSON')
    .option('--monthly-tasks <n>', 'the tasks that a monthly bill is for (default: 1000)', wholeNumber)
    .option('--monthly-spend <usd>', 'today’s bill, from which the other options’ are scaled', dollars)
    .option('--seats <usd>', 'the part of --monthly-spend that is fixed', (text) =>
      text === '0' ? 0 : dollars(text),
    )
    .option('--failure-cost <usd>', 'what a failed task costs the team (assumed: 50)', dollars)
    .option('--all', 'draw every candidate, not only the first 20, and give the library’s notes')
    .optionsGroup('The report:')
    .option('--out <file>', OUT_HELP, repeated)
    .option('--force', FORCE_HELP)
    .option('--title <text>', 'its title')
    .option('--notes <text>', 'your notes')
    .option('--decision <text>', 'what you decided')
    .option('--decided-by <text>', 'who decided')
    .option('--decided-on <day>', 'when, as YYYY-MM-DD')
    .option('--no-appendix', APPENDIX_HELP)
    .option('--share-rows', SHARE_ROWS_HELP)
    .optionsGroup('Candidates:')
    .option('--only <name>', 'a candidate, by its name or a unique part of it; repeat it', repeated)
    .option(
      '--model <name>',
      'a model to consider on every board, in any usual spelling; repeat it',
      repeated,
    )
    .option('--current <name>', 'the model in use today')
    .option('--only-harness <name>', 'rows run in this harness')
    .option('--only-attempts <n>', 'rows with this attempt budget: 1, 2, 2+')
    .option('--only-tasks <n>', 'rows scored on about this many tasks', wholeNumber)
    .option('--verified', 'rows that the board’s maintainers ran or checked')
    .option('--open-weights', 'rows whose model has open weights');
  withIntentOptions(analyze).action(async (flags: AnalyzeFlags) =>
    (await import('./analyze')).runAnalyze(flags),
  );

  program
    .command('verify')
    .description('check a saved report’s hashes, and work out its results again')
    .argument('<report>', REPORT_HELP)
    .option('--json', JSON_HELP)
    .action(async (path: string, flags: VerifyFlags) => (await import('./verify')).runVerify(path, flags));

  program
    .command('export')
    .description('write a saved report in another format, with its results as saved')
    .argument('<report>', REPORT_HELP)
    .requiredOption('--out <file>', OUT_HELP, repeated)
    .option('--force', FORCE_HELP)
    .option('--no-appendix', APPENDIX_HELP)
    .option('--share-rows', SHARE_ROWS_HELP)
    .option('--share-tasks', SHARE_TASKS_HELP)
    .option('--share-rounds', 'include each closed round’s full report, in .carryover and .html')
    .action(async (path: string, flags: ExportFlags) => (await import('./export')).runExport(path, flags));
}

import { type Command, InvalidArgumentError, Option } from 'commander';
import { Day } from '../../../app/core/base';
import { USUAL_FAILURE_COST } from '../../../app/core/model/costing';
import { AGENT_PRESETS } from '../../../app/trial/agents/presets';
import { HOST_NAME, NEW_RUNNING, VARIABLE_NAME } from '../../../app/trial/agents/run-config';
import { USUAL_JOBS } from '../../../app/trial/attempts/run-status';
import { RACE, USUAL_TASKS } from '../../../app/trial/plan/plan';
import {
  BRANCH_HELP,
  FORCE_HELP,
  dollars,
  JSON_HELP,
  SHARE_ROWS_HELP,
  SHARE_TASKS_HELP,
  repeated,
  SOURCE_HELP,
  wholeNumber,
} from '../../terminal/option-values';
import type { CheckFlags } from './check';
import { YES_HELP } from './consent';
import type { ExportFlags } from './export';
import type { InstallsFlags } from './installs';
import type { JudgeFlags } from './judge';
import type { LockFlags } from './lock';
import type { PlanFlags } from './plan';
import type { RegradeFlags } from './regrade';
import type { RunFlags } from './run';
import type { RunsFlags } from './runs';

const UNSEALED_HELP = 'run with no sandbox, where none can be had; such a trial is exploratory';
const PLAN_HELP = 'the file that "trial lock" saved';
const REPO_HELP = 'clones of the repositories that the tasks come from; they are only read';

function defineRunCommands(trial: Command): void {
  trial
    .command('run')
    .description('run a locked plan’s attempts with your own agents, or resume them')
    .argument('<plan>', PLAN_HELP)
    .requiredOption('--repo <dir...>', REPO_HELP)
    .requiredOption('--runs <dir>', 'the folder for the receipts; give it again to resume')
    .option('--jobs <n>', `how many attempts at once (default: as saved, else ${USUAL_JOBS})`, wholeNumber)
    .option(
      '--budget <usd>',
      'the cap for the whole run (default: as saved, else 1.5 times the estimate)',
      dollars,
    )
    .option('--no-budget', 'run with no cap')
    .option('--allow-unknown-cost', 'go on with a candidate whose cost the budget cannot count')
    .option('--no-wait', 'treat a rate limit as any other fault, and do not wait for its end')
    .option('--prices <source>', 'a LiteLLM or OpenRouter price list, to price tokens ahead of the library’s')
    .option('--unsealed', UNSEALED_HELP)
    .option('--yes', YES_HELP)
    .option('--json', JSON_HELP)
    .action(async (plan: string, flags: RunFlags) => (await import('./run')).runRun(plan, flags));

  trial
    .command('regrade')
    .description('grade a run’s patches again, with no model; exits 1 if an outcome or a hash differs')
    .argument('<runs>', 'the folder that "trial run" filled')
    .requiredOption('--repo <dir...>', REPO_HELP)
    .option('--unsealed', UNSEALED_HELP)
    .option('--yes', YES_HELP)
    .option('--json', JSON_HELP)
    .action(async (runs: string, flags: RegradeFlags) => (await import('./regrade')).runRegrade(runs, flags));

  trial
    .command('export')
    .description('write a locked plan’s held-out tasks as a Harbor dataset')
    .argument('<plan>', PLAN_HELP)
    .requiredOption('--repo <dir...>', REPO_HELP)
    .requiredOption('--harbor <dir>', 'a new or empty folder for the dataset')
    .action(async (plan: string, flags: ExportFlags) => (await import('./export')).runExport(plan, flags));
}

const RESULTS_HELP = 'results sheets, SWE-bench reports, Harbor jobs, Inspect logs or promptfoo output';
const NAME_HELP = 'count the results of FROM as those of TO; repeat it';
const COLUMN_HELP = 'the column of a sheet that plays a role, such as outcome=correct; repeat it';
const SETUP_HELP = 'the command that prepares a fresh copy';
const SUITE_HELP = 'the command that runs all the tests; it may use {junit}';
const TYPECHECK_HELP = 'the type check that a patch must keep passing; "" for none';
const BENCHMARK_HELP = 'the catalog entry for a board that does not identify itself';

function points(text: string): number {
  if (!/^[+-]?\d{1,2}(\.\d+)?$/.test(text))
    throw new InvalidArgumentError('Give points between -100 and 100, such as 5 or -2.5.');
  return Number(text);
}

function day(text: string): string {
  if (!Day.safeParse(text).success) throw new InvalidArgumentError('Give a day such as 2025-01-31.');
  return text;
}

const seed = (text: string) => (text === '0' ? 0 : wholeNumber(text));

function words(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be blank.');
  return text.trim();
}

const names = (text: string, earlier?: string[]) => repeated(words(text), earlier);

function variables(text: string, earlier?: string[]): string[] {
  if (!VARIABLE_NAME.test(text)) throw new InvalidArgumentError('Give its name alone, such as DATABASE_URL.');
  return repeated(text, earlier);
}

function hosts(text: string, earlier?: string[]): string[] {
  if (!HOST_NAME.test(text))
    throw new InvalidArgumentError('Give a host such as example.com, *.example.com or 127.0.0.1:8080.');
  return repeated(text, earlier);
}

function definePlan(trial: Command): void {
  trial
    .command('plan')
    .description('plan a race or a fixed trial, and draw its tasks from a repository’s history')
    .option('--baseline <name>', 'the candidate to beat', words)
    .option('--challenger <name>', 'a candidate to try against it; repeat it', names)
    .addOption(
      new Option(
        '--rule <rule>',
        'a race, unless the plan has no agents or an option of the fixed rule',
      ).choices(['race', 'fixed']),
    )
    .option(
      '--failure-cost <usd>',
      `what a failed task costs you, in a race (default: ${USUAL_FAILURE_COST})`,
      dollars,
    )
    .addOption(
      new Option(
        '--budget <usd>',
        'the most that a race may spend; under the fixed rule, it chooses the size and needs --board',
      )
        .argParser(dollars)
        .conflicts(['overnight', 'attempts']),
    )
    .option(
      '--grading <command>',
      'the command that says whether an attempt passed; it may use {tests} and {junit}',
      words,
    )
    .option('--hypothesis <text>', 'what you expect, in your own words', words)
    .option('--board <source...>', `for cost and spread: ${SOURCE_HELP}`)
    .option('--benchmark <id>', BENCHMARK_HELP)
    .option('--out <file>', 'save the draft')
    .option('--force', FORCE_HELP)
    .option('--task-list <file>', 'save the tasks as CSV')
    .option('--json', JSON_HELP)
    .optionsGroup('Each of these asks for the fixed rule:')
    .option('--margin <points>', 'the lead that a challenger must show (default: 0)', points)
    .option('--attempts <n>', 'at each task, for each candidate (default: 3; overnight 10)', wholeNumber)
    .option('--harness <name>', 'the harness that will run the attempts', words)
    .addOption(new Option('--overnight', 'one task, attempted many times; exploratory').conflicts('tasks'))
    .optionsGroup('Tasks:')
    .option('--repo <dir...>', 'repositories or subfolders to draw them from')
    .option('--branch <name>', BRANCH_HELP)
    .option('--since <date>', 'how far back to draw (default: a year, or as far as needed)', day)
    .option(
      '--tasks <n>',
      `the most to draw (default: ${RACE.mostAttempts}; under the fixed rule, ${USUAL_TASKS})`,
      wholeNumber,
    )
    .option('--seed <n>', 'the same seed draws the same tasks (default: 1)', seed)
    .option('--task <id>', 'add a held-out task of your own; repeat it', names)
    .option('--drop <id>', 'leave out a drawn task; repeat it', names)
    .option('--least-lines <n>', 'the smallest change that you would hand over', wholeNumber)
    .option('--most-lines <n>', 'the largest change that you would hand over', wholeNumber)
    .optionsGroup('For "trial run", in place of --harness (commands left out are guessed):')
    .option(
      '--agent <name=preset:model[:effort]>',
      `how a candidate is run, by ${AGENT_PRESETS.join(', ')}; repeat it`,
      names,
    )
    .option(
      '--agent-command <name=command>',
      'or by a shell command, with the prompt on standard input; repeat it',
      names,
    )
    .option(
      '--instructions <name=file>',
      'the file that a candidate gets in place of the repository’s AGENTS.md and the like; repeat it',
      names,
    )
    .option('--setup <command>', SETUP_HELP)
    .option('--suite <command>', SUITE_HELP)
    .option('--typecheck <command>', TYPECHECK_HELP)
    .option('--time-limit <seconds>', `for one attempt (default: ${NEW_RUNNING.timeLimit})`, wholeNumber)
    .option('--wrapper <command>', 'put before every command, to run it in a container', words)
    .option('--pass-env <name>', 'a variable of yours that every command gets; repeat it', variables)
    .option('--allow-host <host>', 'a host that agents may reach, besides their provider; repeat it', hosts)
    .option('--allow-path <path>', 'a file or folder that agents and grading may read; repeat it', names)
    .option('--open-network', 'let grading reach the network')
    .action(async (flags: PlanFlags) => (await import('./plan')).runPlan(flags));
}

function defineCheck(trial: Command): void {
  trial
    .command('check')
    .description('try each task’s tests with and without its real change, and replace the tasks that fail')
    .argument('<draft>', 'the file that "trial plan --out" saved')
    .requiredOption('--repo <dir...>', 'the repositories or subfolders that the tasks come from')
    .requiredOption('--out <file>', 'save the draft, with the tasks that held and their prompts')
    .option('--force', FORCE_HELP)
    .option('--setup <command>', `${SETUP_HELP}, in place of the draft’s`)
    .option('--grading <command>', 'the grading command, in place of the draft’s', words)
    .option('--suite <command>', SUITE_HELP)
    .option('--typecheck <command>', TYPECHECK_HELP)
    .option('--write-prompts <name>', 'the candidate whose agent writes short or flagged prompts', words)
    .option('--accept-flagged', 'keep the tasks whose prompts stay flagged')
    .option('--logs', 'show the end of the log of each dropped task')
    .option('--unsealed', UNSEALED_HELP)
    .option('--yes', YES_HELP)
    .option('--json', JSON_HELP)
    .optionsGroup('For the tasks that replace dropped ones, as given to "trial plan":')
    .option('--branch <name>', BRANCH_HELP)
    .option('--least-lines <n>', 'the smallest change that you would hand over', wholeNumber)
    .option('--most-lines <n>', 'the largest change that you would hand over', wholeNumber)
    .action(async (draft: string, flags: CheckFlags) => (await import('./check')).runCheck(draft, flags));
}

export function defineTrialCommands(program: Command): void {
  program
    .command('runs')
    .description('show what your own evaluation results hold')
    .argument('<path...>', RESULTS_HELP)
    .option('--name <from=to>', NAME_HELP, repeated)
    .option('--column <role=title>', COLUMN_HELP, repeated)
    .addOption(
      new Option('--as <name>', 'count everything as repeats of one candidate')
        .argParser(words)
        .conflicts('name'),
    )
    .option('--json', JSON_HELP)
    .action(async (paths: string[], flags: RunsFlags) => (await import('./runs')).runRuns(paths, flags));

  const trial = program
    .command('trial')
    .description('plan, check, lock, run and judge a trial on your own tasks');
  definePlan(trial);
  defineCheck(trial);

  trial
    .command('lock')
    .description('freeze a draft under its hash and the time')
    .argument('<draft>', 'the file that "trial plan --out" saved')
    .option('--out <file>', 'where to save the locked plan (default: trial-plan-HASH.json)')
    .option('--force', FORCE_HELP)
    .option('--sheet <file>', 'save a blank results sheet as CSV')
    .option('--replaces <plan>', 'the locked plan that this one takes the place of')
    .option('--json', JSON_HELP)
    .action(async (draft: string, flags: LockFlags) => (await import('./lock')).runLock(draft, flags));

  defineRunCommands(trial);

  trial
    .command('installs')
    .description('show the installs that checks and runs keep on disk')
    .option('--clear', 'remove all that no trial is using')
    .action(async (flags: InstallsFlags) => (await import('./installs')).runInstalls(flags));

  trial
    .command('judge')
    .description('judge results by the locked rule; exits 0 only if supported and decision-grade')
    .argument('<path...>', `the locked plan, and ${RESULTS_HELP}`)
    .option('--plan <file>', 'the locked plan, if it is not among the paths')
    .option('--name <from=to>', NAME_HELP, repeated)
    .option('--column <role=title>', COLUMN_HELP, repeated)
    .option('--attest', 'state that results with no time of their own were made after the lock')
    .option('--board <source...>', `to set beside your runs: ${SOURCE_HELP}`)
    .option('--benchmark <id>', BENCHMARK_HELP)
    .option('--out <file>', 'write .carryover, .html or .md, by its ending; repeat it', repeated)
    .option('--force', FORCE_HELP)
    .option('--share-tasks', SHARE_TASKS_HELP)
    .option('--share-rows', SHARE_ROWS_HELP)
    .option('--json', JSON_HELP)
    .action(async (paths: string[], flags: JudgeFlags) => (await import('./judge')).runJudge(paths, flags));
}

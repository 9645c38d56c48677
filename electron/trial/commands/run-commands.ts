import type { Command } from 'commander';
import { USUAL_JOBS } from '../../../app/trial/attempts/run-status';
import { dollars, JSON_HELP, wholeNumber } from '../../terminal/option-values';
import { YES_HELP } from './consent';
import type { ExportFlags } from './export';
import type { RegradeFlags } from './regrade';
import type { RunFlags } from './run';

const PLAN_HELP = 'the file that "trial lock" saved';
const REPO_HELP = 'clones of the repositories that the tasks come from; they are only read';

export function defineRunCommands(trial: Command): void {
  trial
    .command('run')
    .description('run a locked plan’s attempts with your own agents, or resume them')
    .argument('<plan>', PLAN_HELP)
    .requiredOption('--repo <dir...>', REPO_HELP)
    .requiredOption('--runs <dir>', 'the folder for the receipts; give it again to resume')
    .option('--jobs <n>', 'how many attempts at once', wholeNumber, USUAL_JOBS)
    .option('--budget <usd>', 'for the whole run, earlier sittings included', dollars)
    .option('--prices <source>', 'a LiteLLM or OpenRouter price list, for agents that report only tokens')
    .option('--yes', YES_HELP)
    .option('--json', JSON_HELP)
    .action(async (plan: string, flags: RunFlags) => (await import('./run')).runRun(plan, flags));

  trial
    .command('regrade')
    .description('grade a run’s patches again, with no model; exits 1 if an outcome or a hash differs')
    .argument('<runs>', 'the folder that "trial run" filled')
    .requiredOption('--repo <dir...>', REPO_HELP)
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

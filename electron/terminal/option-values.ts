import { InvalidArgumentError } from 'commander';

export function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

export function dollars(text: string): number {
  const amount = /^\$?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(text)
    ? Number(text.replace(/[$,]/g, ''))
    : 0;
  if (amount === 0) throw new InvalidArgumentError('Give an amount in dollars above zero, such as 30000.');
  return amount;
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const BRANCH_HELP = 'the branch to read (default: the current one, or the one whose work it releases)';
export const FORCE_HELP = 'replace a file even if it holds work that this command would not write again';
export const JSON_HELP = 'print JSON, and nothing else, on standard output';
export const OUT_HELP = 'write .carryover, .html, .pptx, .md or .csv, by its ending; repeat it';
export const SHARE_ROWS_HELP = 'include the rows of your own boards that are no candidates';
export const SHARE_TASKS_HELP = 'include the tasks’ titles, commits, prompts, test names and commands';
export const SOURCE_HELP =
  'a file, a folder, a web address, or - for standard input; SOURCE#NAME picks one board';

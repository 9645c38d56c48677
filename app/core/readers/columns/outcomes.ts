import type { AttemptOutcome } from '../../model/outcome';
import { cellError, cellText, type Column, isBlank, withoutMarks } from '../../tables';

const TIME_OUT = /^(agent ?)?(time ?out|timed ?out)( ?error)?$|^out of time$/;

/** These match only from the start, since a failed test may mention a rate limit too. */
const PROVIDER_ERROR =
  /^(\w+\.)*(rate ?limit(ed| exceeded)?|api ?(connection|timeout|status)|authentication|internal ?server|service ?unavailable|overloaded|bad ?gateway|too many requests|insufficient quota|quota exceeded) ?(error|exception)?($|:)/;
const PROVIDER_CODE =
  /^(error code:? |http )(401|429|5\d\d)\b|^(401|429|5\d\d):? (too many|rate limit|unauthori|internal server|bad gateway|service unavailable|overloaded)/;

const WORDS: [AttemptOutcome, RegExp][] = [
  [
    'pass',
    /^(pass(ed)?|resolved|solved|success(ful)?|succeeded|correct|ok|true|yes|y|t|1([.,]0+)?|wahr|vrai|ja|oui|[✓✔✅☑])$/,
  ],
  [
    'fail',
    /^(fail(ed|ure)?|candidate failure|(un|not )(resolved|solved|successful)|not (passed|correct)|incorrect|wrong|empty patch|(false|no)( \(.*)?|n|f|0([.,]0+)?|falsch|faux|nein|non|[✗✘❌×])$/,
  ],
  ['fail', TIME_OUT],
  [
    'fault',
    /^(fault|(env(ironment)?|infra(structure)?)( (fault|error|failure))?|(docker|setup|sandbox|api|provider|network) ?(fault|error|failure))$/,
  ],
  ['fault', PROVIDER_ERROR],
  ['fault', PROVIDER_CODE],
  [
    'undetermined',
    /^(error(ed)?|crash(ed)?|exception|undetermined|unknown|(un|not )graded|no verdict|inconclusive|(test|verifier|grader) time ?out|\?)$/,
  ],
  [
    'not-run',
    /^(|not ?run|not started|skip(ped)?|pending|cancell?ed|todo|tbd|#?n\/?a|n\.a\.|<na>|\\n|null|nil|none|nan|[–—−~.]+)$/,
  ],
];

export const plainWord = (text: string) =>
  withoutMarks(text)
    .toLowerCase()
    .replaceAll('\ufe0f', '')
    .replace(/^[✓✔✅✗✘❌] *(?=[a-z])/, '')
    .replace(/(?<=[a-z])[\s_-]+|\s+|^-+$/g, ' ')
    .trim();

interface Outcome {
  outcome: AttemptOutcome;
  /** For these outcomes, the word that was written is also the cause. */
  cause?: string;
}

/** `credit` is from 0 to 1, and null where the attempt was not graded. Partial credit is no pass. */
export type Grade = Outcome & { credit: number | null };

/** Returns undefined for a text that is no outcome. */
function gradeOf(text: string): Grade | undefined {
  const word = plainWord(text);
  const [outcome] = WORDS.find(([, pattern]) => pattern.test(word)) ?? [];
  if (!outcome)
    return /^0[.,]\d+$/.test(word) ? { outcome: 'fail', credit: Number(word.replace(',', '.')) } : undefined;
  const credit = outcome === 'pass' ? 1 : outcome === 'fail' ? 0 : null;
  return { outcome, credit, ...(TIME_OUT.test(word) && { cause: 'Ran out of time' }) };
}

export const isPartial = (grade: Grade | undefined): boolean => !Number.isInteger(grade?.credit ?? 0);

/** Each cell's grade, or undefined where it holds none. */
export function tryGrades({ cells }: Column): (Grade | undefined)[] {
  const known = new Map([...new Set(cells)].map((cell) => [cell, gradeOf(cellText(cell))]));
  return cells.map((cell) => known.get(cell));
}

/** A harness often writes "false" for a run that broke, so a status outweighs any grade but a pass. */
function withStatus(grade: Grade, status: Grade | undefined, isStated: boolean): Grade {
  if (grade.credit || !isStated) return grade;
  const isOpen = grade.outcome === 'not-run';
  if (status && (status.credit === null || status.cause))
    return isOpen || grade.outcome === 'fail' ? status : grade;
  return isOpen ? { outcome: 'undetermined', credit: null } : grade;
}

/** Boards accept partial credit, and trials do not. */
export function readGrades(
  outcome: Column,
  status: Column | undefined,
  credit: 'partial' | 'whole',
): Grade[] {
  const statuses = status ? tryGrades(status) : [];
  return tryGrades(outcome).map((grade, row) => {
    if (grade && (credit === 'partial' || !isPartial(grade)))
      return withStatus(grade, statuses[row], !isBlank(status?.cells[row] ?? null));
    throw credit === 'partial'
      ? cellError(
          outcome,
          row,
          'is not the outcome of one task.',
          'Write pass, fail, fault or error, or a number from 0 to 1.',
        )
      : cellError(
          outcome,
          row,
          'is not an outcome.',
          'Write pass, fail, fault (the environment’s) or error (undetermined), or leave it empty if it was not run.',
        );
  });
}

import { listOf, plural, type WorkKind } from '../base';
import type { Instrument } from '../catalog';
import type { KnownDefect } from '../findings/checks';
import type { InUse, Newest } from '../findings/standing';
import type { ProfileGap } from '../findings/steps';

/** What is said of one finding of a check. */
export interface FindingWords {
  text: string;
  /** For a card, where the text is too long. */
  brief?: string;
  /** What the text adds to the brief, where that is not all of it. */
  rest?: string;
  /** For a list of boards, where the finding is a failure or an unknown. */
  tag?: string;
  /** For the line under a headline, where it differs from what a card shows. */
  lede?: string;
}

export const INSTRUMENT_WORDS: Record<Instrument, string> = {
  'frozen-tasks': 'frozen tasks',
  'rolling-tasks': 'rolling tasks',
  votes: 'preference votes',
  'live-signals': 'signals from live use',
  blend: 'a blended index',
  usage: 'usage',
};

export const KIND_WORDS: Record<WorkKind, { full: string; short: string }> = {
  'codebase-changes': { full: 'changes to an existing codebase', short: 'codebase changes' },
  exercises: { full: 'self-contained exercises', short: 'exercises' },
  'terminal-tasks': { full: 'terminal tasks', short: 'terminal tasks' },
  'new-apps': { full: 'new apps from a prompt', short: 'new apps' },
  chat: { full: 'chat answers', short: 'chat' },
};

export const kindWords = (kinds: readonly WorkKind[]): string =>
  listOf(kinds.map((kind) => KIND_WORDS[kind].full));

/** "one attempt", "2 attempts", "2 or more attempts". */
export const attemptWords = (attempts: string): string =>
  attempts === '1' ? 'one attempt' : `${attempts.replace('+', ' or more')} attempts`;

/** "JavaScript or TypeScript". */
export const siblingWords = (languages: readonly string[]): string => languages.join(' or ');

export const PROFILE_GAP_WORDS: Record<ProfileGap, string> = {
  languages: 'which languages you work in',
  sizes: 'how large your changes are',
  tests: 'how many of your changes come with tests',
};

export const newestWords = ({ ofBoard }: Newest): string => `newest ${ofBoard ? 'row' : 'candidate'}`;

export function ageWords(days: number): string {
  if (days > 365) return days > 730 ? `over ${Math.floor(days / 365.25)} years old` : 'over a year old';
  return days > 120 ? `${Math.floor(days / 30.44)} months old` : `${plural(days, 'day')} old`;
}

export const leakSentence = (names: readonly string[]): string =>
  `The board says that ${listOf(names, 3)} made use of leaked test answers.`;

export const defectClause = ({ summary, basis }: KnownDefect): string =>
  summary + (basis === 'second-hand' ? ' (second-hand)' : '');

export function inUseSentence({ name, ahead, allBanded }: InUse): string {
  const subject = `${name}, in use today,`;
  if (!ahead) return `${subject} has no band, so it is not judged.`;
  if (ahead.length === 0)
    return `No candidate${allBanded ? '' : ' with a band'} is ahead of ${name}, in use today.`;
  return `${subject} is behind ${ahead.length > 2 ? plural(ahead.length, 'candidate') : listOf(ahead)}.`;
}

import { InputError, listOf, WorkKind } from '../../app/core/base';
import { EMPTY_PROFILE, type Intent, type Profile, type Scan } from '../../app/core/profile';
import { withPlace } from '../host/hash';
import { showProgress } from './terminal';

export interface IntentFlags {
  choosing?: Intent['choosing'];
  harness?: string;
  attempts?: number;
  kind?: string[];
  leastLines?: number;
  mostLines?: number;
}

export interface RepoFlags {
  repo?: string[];
  branch?: string;
}

export function checkBranchHasRepo({ repo, branch }: RepoFlags): void {
  if (branch === undefined || repo) return;
  throw new InputError({
    file: '--branch',
    problem: 'No repository was given.',
    remedy: 'Name one with --repo DIR.',
  });
}

export async function profileRepositories(dirs: readonly string[], branch?: string): Promise<Profile> {
  const { scanRepository } = await import('../host/scan');
  const scans: Scan[] = [];
  try {
    for (const dir of new Set(dirs))
      scans.push(await withPlace(await scanRepository(dir, { branch, onProgress: showProgress }), dir));
  } finally {
    showProgress(null);
  }
  return { ...EMPTY_PROFILE, scans };
}

function toKind(text: string): WorkKind {
  const kind = WorkKind.options.find((each) => each === text.toLowerCase());
  if (kind) return kind;
  throw new InputError({
    file: '--kind',
    problem: `"${text}" is no kind of work.`,
    remedy: `Use ${listOf(WorkKind.options, Infinity, 'or')}.`,
  });
}

/** The profile with what the flags say of the user's choice and work. */
export function withIntent(profile: Profile, flags: IntentFlags): Profile {
  const { intent: before } = profile;
  const intent: Intent = {
    choosing: flags.choosing ?? before.choosing,
    harness: flags.harness ?? before.harness,
    attempts: flags.attempts ?? before.attempts,
    kinds: flags.kind?.map(toKind) ?? before.kinds,
    leastLines: flags.leastLines ?? before.leastLines,
    mostLines: flags.mostLines ?? before.mostLines,
  };
  if ((intent.leastLines ?? 0) > (intent.mostLines ?? Infinity)) {
    throw new InputError({
      file: '--least-lines',
      problem: 'It is more than the largest change size.',
      remedy: 'Lower it, or raise --most-lines.',
    });
  }
  return { ...profile, intent };
}

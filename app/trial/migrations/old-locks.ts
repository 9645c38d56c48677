import { canonical, type Fields } from '../../core/base';

/** What a lock stands for where it does not say. These stay, even if the defaults change. */
export const OLD_LOCK_TERMS = { rule: 'fixed', limits: { mostUngraded: 0.2, fewestTrialTasks: 10 } } as const;

/**
 * The part of a lock of version 1, 2 or 3 that its hash covers. None hashed its version or its rule, and version 1
 * did not hash its limits. A term that is not what such a lock stands for is left in, so the hash no longer fits.
 */
export function hashedTermsOfOldLock({ version, ...terms }: Fields): Fields {
  const implied: Fields = version === 1 ? OLD_LOCK_TERMS : { rule: OLD_LOCK_TERMS.rule };
  return Object.fromEntries(
    Object.entries(terms).filter(
      ([name, value]) => !(name in implied) || canonical(value) !== canonical(implied[name]),
    ),
  );
}

import type { Lock } from '../plan/plan';
import { fixed } from './fixed';
import { race } from './race';
import type { Rule } from './rule';

/** Locks are saved with these keys, so a key never changes. */
const RULES: Record<Lock['rule'], Rule> = { fixed, race };

/** The rule that a lock names. A draft, and results with no plan, go by the fixed rule. */
export const ruleOf = (lock: Lock | null): Rule => RULES[lock?.rule ?? 'fixed'];

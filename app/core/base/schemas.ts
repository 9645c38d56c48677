import { z } from 'zod';

export const utcMoment = z.iso.datetime();
export const fraction = z.number().min(0).max(1);
export const nonNegative = z.number().nonnegative();
export const twoNames = z.tuple([z.string(), z.string()]);

export const WorkKind = z.enum(['codebase-changes', 'exercises', 'terminal-tasks', 'new-apps', 'chat']);
export type WorkKind = z.infer<typeof WorkKind>;

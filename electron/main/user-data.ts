import { join } from 'node:path';
import { app } from 'electron';

/** A path in the app's settings folder. */
export const inUserData = (...names: string[]): string => join(app.getPath('userData'), ...names);

export const recoveryCopy = (): string => inUserData('recovery.carryover');

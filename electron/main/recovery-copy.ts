import { join } from 'node:path';
import { app } from 'electron';

export const recoveryCopy = (): string => join(app.getPath('userData'), 'recovery.carryover');

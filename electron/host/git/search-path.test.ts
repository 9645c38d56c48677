import { expect, test } from 'vitest';
import { explainGitError } from '../scan-job';
import { GitError } from './run';
import { searchPath } from './search-path';

test('the login shell’s folders come after the inherited ones and before the system’s', () => {
  expect(searchPath('darwin', { PATH: '/own:/usr/bin:/bin' }, '/opt/homebrew/bin:.:/bin:/own')).toBe(
    '/own:/opt/homebrew/bin:/usr/bin:/bin',
  );
});

test('on Windows, Git’s own folder comes last; with no answer from a shell, nothing is added', () => {
  expect(searchPath('win32', { PATH: 'C:\\Windows;', ProgramFiles: 'C:\\Program Files' })).toBe(
    'C:\\Windows;C:\\Program Files\\Git\\cmd',
  );
  expect(searchPath('linux', { PATH: '/usr/bin:/bin' })).toBe('/usr/bin:/bin');
});

test.each([
  'xcode-select: note: No developer tools were found, requesting install.',
  'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools)',
])('a Mac without git does not blame the repository: %s', (complaint) => {
  expect(explainGitError('shop', new GitError(complaint, 1)).message).toContain('xcode-select --install');
});

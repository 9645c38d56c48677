import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { methodFingerprint } from './fingerprint.mjs';

test('the fingerprint follows the method’s source and dependencies, and not its tests or screens', () => {
  const root = mkdtempSync(join(tmpdir(), 'fingerprint-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['core/method', 'trial', 'report', 'ui'])
    mkdirSync(join(root, 'app', folder), { recursive: true });
  mkdirSync(join(root, 'assets'));
  writeFileSync(join(root, 'package-lock.json'), '{}');
  const changes = (file, text) => {
    const before = methodFingerprint(root);
    writeFileSync(join(root, file), text);
    return methodFingerprint(root) !== before;
  };
  expect(changes('app/core/method/checks.ts', 'one check')).toBe(true);
  expect(changes('app/core/method/checks.ts', 'two checks')).toBe(true);
  expect(changes('app/trial/rule.ts', 'a rule')).toBe(true);
  expect(changes('assets/record.json', '{}')).toBe(true);
  expect(changes('package-lock.json', '{ "a": 1 }')).toBe(true);
  expect(changes('app/core/method/checks.test.ts', 'a test')).toBe(false);
  expect(changes('app/ui/screen.ts', 'a screen')).toBe(false);
});

// Presets are tested against the real programs, in e2e/agents.spec.ts.
import { expect, test } from 'vitest';
import { readOutcome } from './outcome';

const ofCommand = (exitCode, log = '', timedOut = false) =>
  readOutcome({ candidate: 'A', kind: 'command', command: 'x' }, { exitCode, log, timedOut, isCut: false });

test('a custom command’s end is told by its status', () => {
  const ends = [ofCommand(0), ofCommand(3), ofCommand(127), ofCommand(null, '', true)];
  expect(ends.map(({ end }) => end)).toEqual(['finished', 'died', 'fault', 'timed-out']);
  expect(ofCommand(1, 'write: No space left on device').end).toBe('fault');
});

test('its last report gives its cost or a fault, and a cost of 0 is unknown', () => {
  const report = (json) => ofCommand(0, `CARRYOVER_RESULT {"cost": 9}\r\nCARRYOVER_RESULT ${json}\r\n`);
  expect(report('{"cost": 0.5}')).toEqual({ end: 'finished', cost: 0.5 });
  expect(report('{"cost": 0}')).toEqual({ end: 'finished' });
  expect(report('{"fault": "rate limit"}')).toEqual({ end: 'fault', cause: 'rate limit' });
  expect(report('{"cost": null, "fault": "no login"}')).toEqual({ end: 'fault', cause: 'no login' });
  expect(ofCommand(0, 'doneCARRYOVER_RESULT {"cost": 2}')).toEqual({ end: 'finished', cost: 2 });
  expect(report('{"cots": 1}').end).toBe('fault');
});

test.each(['claude-code', 'codex', 'opencode'])('%s cannot fail before its model has answered', (preset) => {
  const agent = { candidate: 'A', kind: 'preset', preset, model: 'm', effort: null };
  for (const exit of [{ exitCode: 1 }, { exitCode: 0 }, { exitCode: null, timedOut: true }])
    expect(readOutcome(agent, { log: 'Hm.', isCut: false, timedOut: false, ...exit }).end).toBe('fault');
});

const SESSIONS = {
  codex: (printed) => [
    ...printed.map((text) => ({
      type: 'item.completed',
      item: { type: 'command_execution', aggregated_output: text },
    })),
    { type: 'turn.completed' },
  ],
  'claude-code': (printed) => [
    ...[['Read', 'A file'], ...printed.map((text) => ['Bash', `Exit code 1\n${text}`])].flatMap(
      ([name, content], at) => [
        { type: 'assistant', message: { content: [{ type: 'tool_use', id: `call-${at}`, name }] } },
        { type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: `call-${at}`, content }] } },
      ],
    ),
    { type: 'result', is_error: false },
  ],
};

test.each(Object.keys(SESSIONS))('for %s, a sandbox that ran no command is a fault', (preset) => {
  const agent = { candidate: 'A', kind: 'preset', preset, model: 'm', effort: null };
  const endOf = (...printed) => {
    const log = SESSIONS[preset](printed)
      .map((event) => JSON.stringify(event))
      .join('\n');
    return readOutcome(agent, { log, isCut: false, timedOut: false, exitCode: 0 }).end;
  };
  const linux = 'bwrap: setting up uid map: Permission denied';
  expect(endOf(linux, 'error building bubblewrap command: no socket')).toBe('fault');
  expect(endOf('/usr/bin/bwrap: error while loading shared libraries')).toBe('fault');
  expect(endOf('Sandbox is enabled but failed to initialize: no bridge')).toBe('fault');
  expect(endOf('sandbox-exec: sandbox_apply: Operation not permitted')).toBe('fault');
  expect([endOf(), endOf('2 tests failed', linux), endOf(`The log says ${linux}`)]).toEqual(
    Array(3).fill('finished'),
  );
});

test('the end of a rate limit is read, and only from a limit that was reached', () => {
  const resetOf = (preset, event) => {
    const text = JSON.stringify(event);
    const exit = { log: text, outputFile: text, isCut: false, timedOut: false, exitCode: 1 };
    return readOutcome({ candidate: 'A', kind: 'preset', preset, model: 'm', effort: null }, exit).resetsAt;
  };
  const claude = (status) => ({
    type: 'rate_limit_event',
    rate_limit_info: { status, resetsAt: 1_800_000_000 },
  });
  const codex = (used_percent) => ({
    type: 'event_msg',
    payload: { type: 'token_count', rate_limits: { primary: { used_percent, resets_at: 1_800_000_000 } } },
  });
  expect([resetOf('claude-code', claude('rejected')), resetOf('codex', codex(100))]).toEqual([
    1.8e12, 1.8e12,
  ]);
  expect([resetOf('claude-code', claude('allowed')), resetOf('codex', codex(40))]).toEqual([
    undefined,
    undefined,
  ]);
});

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fieldOf, readOne, readSet, refusalOf } from '../../../../testing/boards';
import { readRuns } from '../../../trial/importers/read';
import { attemptBoards, readBoards } from '../boards/read';
import { benchmarkCalled } from '../draft/benchmark-names';

const file = (name) => ({
  name,
  bytes: new Uint8Array(readFileSync(new URL(`../../../../fixtures/shapes/${name}`, import.meta.url))),
});
const pasted = (text) => [{ name: 'Pasted table', bytes: new TextEncoder().encode(text) }];
const scoresOf = ({ boards }) => boards.map((board) => fieldOf(board, 'score'));
const tiesOf = ({ boards }) => boards.map(({ benchmark }) => benchmark);
const [VERIFIED, TERMINAL, AIDER] = ['swe-bench-verified', 'terminal-bench-2.0', 'aider-polyglot'];

describe('tables as people bring them', () => {
  it.each([
    [
      'vendor.md',
      [VERIFIED, TERMINAL, null],
      [
        [74.4, 70.6, 61.2],
        [50, 47.6, null],
        [88.1, 86.4, 83.4],
      ],
    ],
    [
      'wide.csv',
      [VERIFIED, TERMINAL, AIDER],
      [
        [74.4, 70.6, 61.2],
        [57.6, 50, 32.6],
        [81, 72, null],
      ],
    ],
    [
      'benchmark-column.csv',
      [AIDER, VERIFIED],
      [
        [80, 72],
        [74.4, 70.6],
      ],
    ],
    [
      'tworow.xlsx',
      [VERIFIED, null],
      [
        [74.4, 70.6],
        [57.6, 50],
      ],
    ],
    ['matrix.csv', [null], [[75, 25]]],
    ['per-task-map-circular-advice.json', [null], [[50]]],
    [
      'board-called-price-list.json',
      ['artificial-analysis', 'artificial-analysis'],
      [
        [50, 40],
        [47, 37],
      ],
    ],
    ['nested-estimates.yaml', [null], [[60, 20]]],
    ['nested-interval-and-harness-missed.json', [null], [[60, 40]]],
    ...['pandas.json', 'map.json', 'spaces.txt', 'units.csv'].map((name) => [name, [null], [[74.4, 70.6]]]),
    ['sd.csv', [null], [[74.4, 72.4]]],
    ['hidden-header-rows.html', [null], [[22.6, 14.1]]],
    ['score-title-missed.csv', [null], [[27, 20]]],
  ])('reads %s, and the same when pasted', async (name, ties, scores) => {
    for (const given of [file(name), { ...file(name), name: 'Pasted table' }]) {
      const set = await readBoards([given]);
      expect([tiesOf(set), scoresOf(set)]).toEqual([ties, scores]);
    }
  });

  it.each([
    ['vendor.md', { name: 'Alder 2', verified: false }],
    ['tworow.xlsx', { name: 'Alder 2', costPerTask: 0.72 }],
    ['matrix.csv', { name: 'Alder 2', perTask: { rates: [1, 1, 0, 1] } }],
    ['per-task-map-circular-advice.json', { tasks: 4, costPerTask: 2.5 }],
    ['nested-estimates.yaml', { name: 'alder_2', harness: 'bot', spread: { minus: 30, plus: 60 } }],
    [
      'nested-interval-and-harness-missed.json',
      { harness: 'bot-a', tasks: 60, runs: 5, spread: { plus: 3.5 } },
    ],
    ['yaml-repeated-key.yml', { score: 70, tasks: 133 }],
    ['sd.csv', { spread: null, tasks: 500 }],
    ['units.csv', { costPerTask: 0.72 }],
  ])('keeps the details of %s', async (name, row) => {
    expect((await readBoards([file(name)])).boards[0].rows[0]).toMatchObject(row);
  });

  it('reads a folder for each model', async () => {
    const set = await readBoards(
      ['alder-2', 'birch-pro'].map((model) => file(`per-model-folders/${model}/scores.json`)),
    );
    expect(set.boards).toMatchObject([
      { benchmark: null, rows: [{ name: 'alder-2', score: 70.2, costPerTask: 0.5 }, { name: 'birch-pro' }] },
    ]);
  });

  it.each([
    ['Model,SWE-bench Verified,Price\nA,74.4,$3\nB,70.6,$1', [VERIFIED], [[74.4, 70.6]]],
    [
      'Model,SWE-bench Verified (%),Aider polyglot,Context\nA,74.4,60,200000\nB,70.6,50,100000',
      [VERIFIED, AIDER],
      [
        [74.4, 70.6],
        [60, 50],
      ],
    ],
    [
      'Model\tA\tB\nSWE-bench Verified\t74.4%*\t70.6%†\nAIME 2025\t90.0%¹\t—',
      [VERIFIED, null],
      [
        [74.4, 70.6],
        [90, null],
      ],
    ],
    [
      '|Category|Benchmark|Metric|A|B|\n|-|-|-|-|-|\n|Code|SWE-bench Verified|Resolved|49.2|50.8|\n||Codeforces|Rating|2029|717|',
      [VERIFIED, null],
      [
        [50.8, 49.2],
        [2029, 717],
      ],
    ],
    [
      '|Benchmark|A|B|\n|-|-|-|\n|**Coding**|||\n|Agentic coding<br>SWE-bench Verified|**74.4**|70.6|',
      [VERIFIED],
      [[74.4, 70.6]],
    ],
    [
      '<table><tr><td><td>A<td>B<tr><td colspan=3>Coding<tr><th><p>Agentic terminal coding<p>Terminal-Bench 2.0<td><b>50.0%</b><sup>2</sup><td>47.6%<tr><th>HLE (with tools)<td>43.2%<td>–</table>',
      [TERMINAL, null],
      [
        [50, 47.6],
        [43.2, null],
      ],
    ],
    [
      ',GPT-5,Claude Opus 4\nOur suite,40,30\nOur other suite,20,25',
      [null, null],
      [
        [40, 30],
        [25, 20],
      ],
    ],
    [',A,B\nScore,74.4,70.6\nTasks,500,500', [null], [[74.4, 70.6]]],
    [
      '\tA\tB\nAgentic coding\nSWE-bench Verified\t74.4%\t70.6%\nTerminal-Bench 2.0\nAgentic terminal coding\t50.0%\t47.6%',
      [VERIFIED, TERMINAL],
      [
        [74.4, 70.6],
        [50, 47.6],
      ],
    ],
    [
      'Benchmark,A,B\nSWE-bench Verified,,\nwith tools,74.4,70\nno tools,60,50\nOur suite,9,8',
      [VERIFIED, VERIFIED, null],
      [
        [74.4, 70],
        [60, 50],
        [9, 8],
      ],
    ],
    [
      ',A,B\nSWE Verified (Resolved),42,38.8\nVending-Bench 2,$4967,$3838\nContext window,200K,1M',
      [VERIFIED],
      [[42, 38.8]],
    ],
    ['Benchmark,Tasks,A,B,Δ\nSWE-bench Verified,500,74.4,70.6,+3.8', [VERIFIED], [[74.4, 70.6]]],
    ['Task,A,B\nlogin,1,0\nsearch,1,1\nTotal,2,1', [null], [[100, 50]]],
    ['Model,t1,t2\nA,pass,fail\nB,✓,✓', [null], [[100, 50]]],
    ['task,A,B\nlogin,3/5,0/5\nsearch,5/5,1/5', [null], [[80, 10]]],
    ['model,task,passes,trials\nA,login,3,5\nA,search,5,5', [null], [[80]]],
    ['model,successes,n_trials\nA,180,300', [null], [[60]]],
    ['{"A":{"t1":true,"t2":false},"B":{"t1":true,"t2":true}}', [null], [[100, 50]]],
    ['{"columns":["model","score"],"data":[["A",74.4],["B",70.6]]}', [null], [[74.4, 70.6]]],
    [',Score\nA,74.4\nB,70.6', [null], [[74.4, 70.6]]],
    ['Alder 2,74.4\nBirch Pro,70.6', [null], [[74.4, 70.6]]],
    ['Model\tElo\nA\t1,507 ± 5\nB\t1,490 ± 6', [null], [[1507, 1490]]],
  ])('reads %j', async (text, ties, scores) => {
    const set = await readSet(text);
    expect([tiesOf(set), scoresOf(set)]).toEqual([ties, scores]);
  });

  it('makes the one column that is titled as a score the main board', async () => {
    expect((await readSet('Model,Aider polyglot,Our suite (%)\nA,60,74.4')).main).toBe('Our suite');
  });

  it('finds no models in a list of tasks and their sizes', async () => {
    expect(await refusalOf('task_id,repo,files,lines\na__b-1,a/b,3,40\na__b-2,a/b,1,12')).toMatch(
      /not both found/,
    );
  });

  it('drops a tick from a name', async () => {
    expect(fieldOf(await readOne('Model,Score\n✅ Alder 2,74.4'), 'name')).toEqual(['Alder 2']);
  });

  it('refuses a YAML key with two values', async () => {
    expect(await refusalOf('- model: A\n  score: 1\n  score: 2')).toMatch(/"score" is given twice/);
  });

  it.each([
    ['eval-results-by-task.json', ['fail', 'fail', 'fail']],
    ['report-with-resolved-key.json', ['pass', 'undetermined', 'fail']],
    ['terminal-bench-1-repeats-refused.json', ['pass', 'fail', 'fail', 'fail']],
  ])('reads the runs in %s', async (name, outcomes) => {
    expect((await readRuns([file(name)])).attempts.map(({ outcome }) => outcome)).toEqual(outcomes);
  });
});

describe('a benchmark’s name', () => {
  it.each([
    ['swebench verified (pass@1)', VERIFIED],
    ['Terminal Bench v2 (Terminus-2)', TERMINAL],
    ['Aider-Polyglot (Acc.)', AIDER],
  ])('%s is %s', (name, id) => expect(benchmarkCalled(name)?.id).toBe(id));

  it.each([
    'SWE-bench',
    'Terminal-Bench Hard',
    'SWE-bench Verified (hard subset)',
    'SWE-bench Verified 2',
    'Kotlin SWE-bench Lite',
    'HumanEval-X',
    'LiveCodeBench Pro',
  ])('%s is not guessed at', (name) => expect(benchmarkCalled(name)).toBeNull());
});

describe('editing a table', () => {
  const WORDY = 'Model,Score\nA,76.3% with tools\nB,72.5% / 79.4%\nC,60.0%';
  const edit = { row: 2, label: 'A', column: 2, was: '76.3% with tools', text: '76.3%' };

  it('asks which way round a table is where its labels do not say', async () => {
    const text = ',North,South\nRed,40,30\nBlue,20,25';
    expect(await attemptBoards(pasted(text))).toMatchObject({
      boards: [],
      fault: expect.stringMatching(/swap rows/),
    });
    expect(scoresOf(await readSet(text, { swap: true }))).toEqual([
      [40, 30],
      [25, 20],
    ]);
    expect(scoresOf(await readSet(text, { across: 'benchmarks' }))).toEqual([
      [40, 20],
      [30, 25],
    ]);
  });

  it('still reads the one column that the user chose by its title', async () => {
    const set = await readBoards([file('wide.csv')], { columns: { score: 'Aider Polyglot' } });
    expect(scoresOf(set)).toEqual([[81, 72, null]]);
  });

  it.each([
    [
      'interval-of-other-column.csv',
      { columns: { score: 'Time horizon' } },
      { score: 280, spread: { minus: 170, plus: 920 } },
    ],
    [
      'pctse.xlsx',
      {
        edits: [
          { label: 'Alder 2', column: 3, text: '1.95%' },
          { label: 'Birch Pro', column: 3, text: '1.99%' },
        ],
      },
      { score: 74.4, spread: { plus: 1.95 } },
    ],
  ])('opens %s in the preview, where it can be put right', async (name, options, row) => {
    const { boards, table } = await attemptBoards([file(name)]);
    expect(table).toMatchObject({ written: { whole: true } });
    // A doubt outside the score leaves the board standing, without that figure.
    expect(boards).toMatchObject(
      name === 'pctse.xlsx' ? [{ rows: [{ spread: null }, { spread: null }] }] : [],
    );
    expect((await readBoards([file(name)], options)).boards[0].rows[0]).toMatchObject(row);
  });

  it('edits a cell and skips a row', async () => {
    expect(await refusalOf(WORDY)).toMatch(/line 2.*"76.3% with tools" is not a score/);
    expect(await refusalOf(WORDY, { edits: [edit] })).toMatch(/line 3/);
    expect(scoresOf(await readSet(WORDY, { edits: [edit], skip: [{ label: 'B' }] }))).toEqual([[76.3, 60]]);
  });

  it('follows a row that moved, and leaves a cell that changed', async () => {
    expect(scoresOf(await readSet('Model,Score\nZ,10%\nA,76.3% with tools', { edits: [edit] }))).toEqual([
      [76.3, 10],
    ]);
    const changed = await readOne('Model,Score\nA,80%', { edits: [edit] });
    expect(changed).toMatchObject({
      rows: [{ score: 80 }],
      notes: [expect.stringMatching(/not applied to "A"/)],
    });
  });

  it('takes another row, or none, for the header', async () => {
    expect(scoresOf(await readSet('Our results,March\nModel,Score\nA,50', { header: 2 }))).toEqual([[50]]);
    const columns = { model: 'Column 1', score: 'Column 3' };
    expect(scoresOf(await readSet('A,Loop,50\nB,Loop,40', { header: 0, columns }))).toEqual([[50, 40]]);
  });
});

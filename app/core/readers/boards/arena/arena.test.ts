import { describe, expect, it } from 'vitest';
import { fieldOf, noteAbout, readOne, readSet, refusalOf, rowNamed } from '../../../../../testing/boards';
import { hasSharedData, sharedBytes } from '../../../../../testing/shared-data';
import { boardNotes } from '../../../words/doubts';
import { pickBoard } from '../pick';
import { tableOfPaste } from './paste';

const json = JSON.stringify;
const rated = (model_name, rating, category = 'overall', day = '2026-03-02') => ({
  model_name,
  rating,
  rating_lower: rating - 4,
  rating_upper: rating + 6,
  vote_count: 900,
  category,
  leaderboard_publish_date: day,
});
const SITE =
  'Rank\tRank Spread\tModel\tScore\t95% CI (±)\tVotes\n1\t1◄─►2\tAnthropicalder-2\t1452Preliminary\t±11\t2,829\n2\t1◄─►2\tbirch-1\t1440\t±4\t34,419\n';

describe('Arena', () => {
  it('gives a board for each category of the latest edition', async () => {
    const rows = [
      rated('alder', 1500, 'coding'),
      rated('alder', 1400),
      rated('alder', 1300, 'overall', '2026-01-05'),
    ];
    const set = await readSet(json(rows));
    expect([set.main, set.ask]).toEqual(['Arena text', undefined]);
    expect(set.boards[0]).toMatchObject({
      benchmark: 'arena-text',
      date: '2026-03-02',
      spreadMeaning: '95',
      rows: [{ score: 1400, spread: { minus: 4, plus: 6 } }],
    });
    expect(noteAbout(set.boards[0], /leaves out 1 row/)).toBeDefined();
    expect(pickBoard(set, 'file', 'Coding').name).toBe('Arena text: coding');
  });

  it('goes by the name where the content is silent, and otherwise asks', async () => {
    const page = json({
      rows: [{ row: rated('alder-high (loom-harness)', 1400) }],
      num_rows_total: 1200,
      partial: false,
    });
    const asked = await readSet(page);
    expect([asked.ask, asked.boards[0].benchmark]).toEqual([['arena-text', 'arena-webdev'], null]);
    expect(noteAbout(asked.boards[0], /incomplete.*1 of 1,200/)).toBeDefined();
    expect(asked.boards[0].rows[0]).toMatchObject({
      model: 'alder-high',
      harness: 'loom-harness',
      effort: 'high',
    });
    expect((await readOne(page, { benchmark: 'arena-webdev' })).name).toBe('Arena WebDev');
    expect((await readOne(page, {}, 'webdev.json')).benchmark).toBe('arena-webdev');
    expect((await readOne(page, {}, 'text-to-image.json')).benchmark).toBeNull();
  });

  it('reads the catalog, whose overall board is "full"', async () => {
    const entry = (rating) => ({ alder: { rating, rating_q975: rating + 3, rating_q025: rating - 2 } });
    const set = await readSet(json({ math: entry(1300), full: entry(1200) }));
    expect(pickBoard(set, 'file', null).rows).toMatchObject([{ score: 1200, spread: { minus: 2, plus: 3 } }]);
  });

  it('tells distances from bounds in a scrape', async () => {
    for (const [ci_low, ci_high] of [
      [5, 7],
      [1495, 1507],
    ]) {
      const meta = {
        leaderboard: 'code-webdev',
        source_url: 'https://arena.ai/leaderboard',
        last_updated: 'Mar 2, 2026',
      };
      const board = await readOne(
        json({ meta, models: [{ model: 'alder', votes: 9, score: 1500, ci_low, ci_high }] }),
      );
      expect(board).toMatchObject({
        benchmark: 'arena-webdev',
        date: '2026-03-02',
        rows: [{ spread: { minus: 5, plus: 7 } }],
      });
    }
  });

  it('reads the site’s table without its logos and badges', async () => {
    const board = await readOne(SITE, {}, 'arena text.txt');
    expect(board.rows).toMatchObject([{ name: 'alder-2', score: 1452, tasks: null }, { name: 'birch-1' }]);
    expect(noteAbout(board, /preliminary: alder-2/)).toBeDefined();
  });

  it('finds the rows of a copy that has a cell on each line', () => {
    const text =
      'Rank\nRank Spread\nModel\nScore\n95% CI (±)\nVotes\n1\t\n1\n◄─►\n2\nalder-2\n1452\n\nPreliminary\n±7\t10,184\t\nAcme\n2\t\n1\n◄─►\n2\n';
    expect(tableOfPaste('paste', `${text}birch\n1440\t±4\t900`).rows.map((row) => row.slice(1, 4))).toEqual([
      ['alder-2', '1452 Preliminary', '±7'],
      ['birch', '1440', '±4'],
    ]);
    expect(() => tableOfPaste('paste', text)).toThrow(/2 rows, but only 1/);
  });

  it('shows the agent board in signed percent, and refuses a copy without signs', async () => {
    const hub =
      'MODEL_NAME;score;score_ci_lower;score_ci_upper;session_count\nAlder 2 (Max);-0,05;-0,07;-0,04;10\n';
    const scrape = json({
      models: [{ model: 'Alder 2 (Max)', score: null, signals: { net_improvement: { value: -5, ci: 2 } } }],
    });
    const copy = (sign) => `Model\tNet Improvement\tSessions\nAlder 2 (Max)\t${sign}5.00% ±2.00%\t10\n`;
    for (const content of [hub, scrape, copy('▼')])
      expect(await readOne(content)).toMatchObject({
        benchmark: 'arena-agent',
        unit: 'points',
        rows: [{ score: -5, spread: { minus: 2 }, model: 'Alder 2', effort: 'max' }],
      });
    expect(await refusalOf(copy(''))).toMatch(/lost its minus signs/);
  });

  it('leaves anybody else’s table of votes alone', async () => {
    expect((await readOne('model,rating,votes\nalder,1500,90\nbirch,1400,80\n')).name).toBe('table');
  });
});

describe('Arena-Hard', () => {
  it('leaves out a row of totals, and says so', async () => {
    const board = await readOne(
      'model,score,rating_q025,rating_q975,avg_tokens\nalder,80,78,81,600\nTotal,80,78,81,600\n',
    );
    expect([fieldOf(board, 'name'), boardNotes(board)]).toEqual([
      ['alder'],
      [expect.stringMatching(/"Total".*left out/)],
    ]);
  });

  it('has 95% intervals in 2024 and 90% ones later', async () => {
    const early = await readOne('model,score,rating_q025,rating_q975,avg_tokens\nalder,80,78,81,600\n');
    const late = await readOne(
      'Model,Scores (%),CI (%)\nalder,80.0,(-2.0 / +1.0)\nbirch,50.0,(-0.0 / +0.0)\n',
    );
    expect([early.spreadMeaning, late.spreadMeaning]).toEqual(['95', '90']);
    for (const board of [early, late])
      expect([board.benchmark, board.rows[0].spread]).toEqual(['arena-hard', { minus: 2, plus: 1 }]);
    expect(noteAbout(late, /baseline.*no band: birch/)).toBeDefined();
  });
});

describe.skipIf(!hasSharedData)('Arena’s own files', () => {
  const real = (path, name = path.split('/').at(-1)) => readSet(sharedBytes(`boards/${path}`), {}, name);

  it.each([
    ['arena-hf-parquet/arena-text-style-control-latest.parquet', 'arena-text', 29, 10262, 389, '2026-08-12'],
    ['arena-hf-parquet/arena-agent-latest.parquet', 'arena-agent', 1, 47, 47, '2026-08-12'],
    ['arena-hf-rows/arena-agent-2026-08-14.json', 'arena-agent', 1, 47, 47, '2026-08-12'],
    ['arena-hf-webdev/webdev.json', 'arena-webdev', 5, 493, 117, '2026-08-19'],
    ['arena-site-scrape/text.json', 'arena-text', 1, 394, 394, '2026-08-21'],
    ['arena-site-scrape/code-webdev.json', 'arena-webdev', 1, 118, 118, '2026-08-21'],
    ['arena-site-scrape/agent.json', 'arena-agent', 1, 51, 51, '2026-08-19'],
    ['arena-catalog/leaderboard-text-style-control.json', 'arena-text', 29, 7462, 283, null],
    ['arena-html/arena_text.excerpt.html', 'arena-text', 1, 302, 302, null],
    ['arena-hard/arena_hard_leaderboard_20240731.csv', 'arena-hard', 1, 60, 60, '2024-07-31'],
  ])('accounts for every row of %s under another name', async (path, benchmark, boards, all, main, date) => {
    const set = await real(path, 'download');
    const rows = set.boards.flatMap((board) => board.rows);
    expect([set.ask, set.boards.length, rows.length]).toEqual([undefined, boards, all]);
    expect(rows.every((row) => row.score !== null && row.spread && row.tasks === null)).toBe(true);
    expect(pickBoard(set, path, null)).toMatchObject({
      benchmark,
      date,
      spreadMeaning: '95',
      rows: { length: main },
    });
  });

  it('says that one page is not the board, and that one of 266 rows is a repeat', async () => {
    const [page] = (await real('arena-hf-rows/arena-text-style-control-2026-08-14.json')).boards;
    expect([page.benchmark, page.rows.length, boardNotes(page)]).toEqual([
      'arena-text',
      100,
      [expect.stringMatching(/100 of 10,262/)],
    ]);
    const [csv] = (await real('arena-csv/lmarena_text.csv')).boards;
    expect([csv.rows.length, boardNotes(csv)]).toEqual([
      265,
      [expect.stringMatching(/shown once: Yi-34B-Chat/)],
    ]);
  });

  it('keeps the signs of the agent board', async () => {
    const [board] = (await real('arena-hf-parquet/arena-agent-latest.parquet')).boards;
    expect(fieldOf(board, 'score').filter((score) => score < 0)).toHaveLength(21);
    expect(rowNamed(board, 'Claude Opus 5 (High)').score).toBeCloseTo(12.01, 2);
  });
});

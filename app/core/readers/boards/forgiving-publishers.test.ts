import { expect, test } from 'vitest';
import { readBoards } from './read';

const AIDER = 'model,test_cases,pass_rate_1,edit_format';
const HAL = 'Benchmark,Agent Name,Accuracy,Total Tasks';
const LIVE = 'name,set,total,resolved,logo';

// Each file's second row has a cell that cannot be read, in place of the question mark.
test.each([
  ['costPerTask', 2, '~$6', 'a.csv', `${AIDER},total_cost\nAlder,50,80,diff,100\nBirch,50,60,diff,?`],
  ['date', '2026-03-04', 'Spring', 'a.csv', `${AIDER},date\nAlder,50,80,diff,2026-03-04\nBirch,50,60,diff,?`],
  [
    'released',
    '2026-03-04',
    'Q2',
    'a.csv',
    `${AIDER},released,_released\nAlder,50,80,diff,2026-03-04,\nBirch,50,60,diff,,?`,
  ],
  ['costPerTask', 2, '<1', 'a.csv', `${HAL},Total Cost\nx,Alder,80,50,100\nx,Birch,60,50,?`],
  ['verified', true, 'partly', 'a.csv', `${HAL},Total Cost,Verified\nx,Alder,80,50,1,yes\nx,Birch,60,50,1,?`],
  ['runs', 3, '3-5', 'a.csv', `${HAL},Total Cost,Runs\nx,Alder,80,50,1,3\nx,Birch,60,50,1,?`],
  ['verified', true, 'partly', 'a.csv', `${LIVE},verified\nAlder,lite,50,40,,yes\nBirch,lite,50,30,,?`],
  [
    'costPerTask',
    2,
    'about 3',
    'a.csv',
    'instance_id,model,harness,resolved,agent_cost_usd\nt1,alder,codex,true,2\nt1,birch,codex,false,?',
  ],
  [
    'costPerTask',
    2,
    '3ish',
    'deepswe.csv',
    'model,effort,score,ci_lo,ci_hi,n_attempted,mean_cost_usd\nalder,high,80,70,90,113,2\nbirch,high,60,50,70,113,?',
  ],
])(
  'a publisher’s %s stays %s beside "%s", which is unknown, with a note',
  async (field, value, odd, name, text) => {
    const bytes = new TextEncoder().encode(text.replace('?', odd));
    const [board] = (await readBoards([{ name, bytes }])).boards;
    expect(board.rows.map((row) => row[field])).toEqual([value, null]);
    expect(board.notes.join()).toMatch(/A cell is left unknown, at line 3, column "[\w ]+": /);
  },
);

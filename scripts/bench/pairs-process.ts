// What pairs.bench.ts measures: bundled, and run in a process of its own.
import { allPairs, countWins, packOutcomes } from '../../app/core/method/pair/all-pairs';
import { interleaved, time } from './measure';
import { generatedRows, ROWS, TASKS } from './pairs-board';

const rows = generatedRows();
const results = rows.flatMap(({ perTask }) => perTask ?? []);

function countByBits(counts: Int32Array) {
  const packed = results.flatMap((result) => packOutcomes(result) ?? []);
  for (let a = 0; a < ROWS; a++)
    for (let b = a + 1; b < ROWS; b++) {
      counts[a * ROWS + b] = countWins(packed[a], packed[b]);
      counts[b * ROWS + a] = countWins(packed[b], packed[a]);
    }
}

function countByBytes(bytes: Uint8Array[], counts: Int32Array) {
  for (let a = 0; a < ROWS; a++)
    for (let b = a + 1; b < ROWS; b++) {
      const first = bytes[a];
      const second = bytes[b];
      let won = 0;
      let lost = 0;
      for (let task = 0; task < TASKS; task++) {
        const x = first[task];
        const y = second[task];
        won += x & ~y;
        lost += y & ~x;
      }
      counts[a * ROWS + b] = won;
      counts[b * ROWS + a] = lost;
    }
}

async function race() {
  // The bytes are made beforehand, while the bits are packed on the clock.
  const bytes = results.map(({ rates }) => Uint8Array.from(rates, Number));
  const [byBits, byBytes] = [new Int32Array(ROWS * ROWS), new Int32Array(ROWS * ROWS)];
  const times = await interleaved({
    bits: () => time(() => countByBits(byBits)),
    bytes: () => time(() => countByBytes(bytes, byBytes)),
  });
  if (byBits.some((count, at) => count !== byBytes[at])) throw new Error('The two counts differ.');
  console.log(JSON.stringify(times));
}

if (process.argv[2] === 'race') await race();
else if (allPairs(rows)?.length !== (ROWS * (ROWS - 1)) / 2) throw new Error('Some pairs were not tested.');

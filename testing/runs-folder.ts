// A runs folder as the runner writes it, from given patches and with no agent.
import { mkdirSync } from 'node:fs';
import { openRecorder } from '../electron/trial/run/recorder';
import { gradedTry } from './journal';

/** Each attempt is `{ candidate, task, patch }`, and passes unless its `grade` says otherwise. */
export async function writeRuns(locked, folder, attempts) {
  mkdirSync(folder, { recursive: true });
  const recorder = await openRecorder(locked, folder);
  for (const { candidate, task, number = 1, patch, grade } of attempts) {
    const at = recorder.newTry();
    const work = { patch: await recorder.save(at, 'patch', patch), cost: 1, sealed: true };
    for (const line of gradedTry({ candidate, task, number }, at, work, { files: 1, lines: 2, ...grade }))
      recorder.append(line);
  }
  await recorder.close('finished');
  return folder;
}

/** A patch that adds a file with these lines. */
export const newFile = (path, ...lines) =>
  `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`;

// The entry of a utility process, which runs one task at a time.
import { failure } from './failure';
import { type Task, TASKS } from './tasks';
import type { FromWorker, ToWorker } from './worker-messages';

const controllers = () => ({
  whole: new AbortController(),
  pause: new AbortController(),
  cancel: new AbortController(),
});
let running = controllers();

const send = (message: FromWorker) => process.parentPort.postMessage(message);

async function run(task: Task, path: string, json: string): Promise<void> {
  running = controllers();
  const { signal } = running.whole;
  try {
    const value = await TASKS[task](path, {
      json,
      signal,
      stopped: { pause: running.pause.signal, cancel: running.cancel.signal },
      onProgress: (progress) => send({ type: 'progress', progress }),
      onStatus: (status) => send({ type: 'status', status }),
    });
    send({ type: 'end', outcome: { status: 'done', value } });
  } catch (error) {
    send({ type: 'end', outcome: signal.aborted ? { status: 'cancelled' } : failure(error, path) });
  }
}

process.parentPort.on('message', ({ data }: { data: ToWorker<Task> }) => {
  if (data.type === 'run' && data.searchPath) process.env.PATH = data.searchPath;
  if (data.type === 'run') void run(data.task, data.path, data.json);
  else running[data.type === 'stop' ? data.how : 'whole'].abort();
});

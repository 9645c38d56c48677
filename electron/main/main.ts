// What must be set before the rest of the main process is loaded.
import Module from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

// Electron's Node has these, though the oldest Node that the types describe does not.
const node = Module as unknown as {
  enableCompileCache: (folder: string) => void;
  flushCompileCache: () => void;
};
node.enableCompileCache(join(app.getPath('userData'), 'Main Code Cache'));
const V8_FLAGS = [
  // With V8's small first heap, the page would stop many times to collect garbage as it loads.
  '--min-semi-space-size=16',
  // TurboFan is kept for code that runs long. Compiling a click's code with it slows that click on two cores.
  '--invocation-count-for-turbofan=100000',
];
app.commandLine.appendSwitch('js-flags', V8_FLAGS.join(' '));

app.once('web-contents-created', (_event, page) =>
  page.once('did-finish-load', () => {
    node.flushCompileCache();
    // By then the page's first requests have loaded the rest of main.
    setTimeout(() => node.flushCompileCache(), 2000);
  }),
);

void import('./start');

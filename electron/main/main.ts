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
// With V8's small first heap, the page would stop many times to collect garbage as it loads.
app.commandLine.appendSwitch('js-flags', '--min-semi-space-size=16');

app.once('web-contents-created', (_event, page) =>
  page.once('did-finish-load', () => {
    node.flushCompileCache();
    // By then the page's first requests have loaded the rest of main.
    setTimeout(() => node.flushCompileCache(), 2000);
  }),
);

void import('./start');

import { basename, dirname } from 'node:path';
import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../app/bridge';
import { sendEvent } from './events';
import { openPaths } from './launch';
import { clearRecent, recentPaths } from './recent';
import { openWindow } from './window';

const SEPARATOR: Item = { type: 'separator' };

const command = (id: MenuCommand, label: string, accelerator?: string): Item => ({
  id,
  label,
  accelerator,
  click: () => sendEvent(openWindow(), 'menu', id),
});

function recentMenu(): Item {
  const reports = recentPaths().map((path): Item => ({
    // A lone ampersand would mark a shortcut letter.
    label: `${basename(path)} — ${basename(dirname(path))}`.replaceAll('&', '&&'),
    click: () => void openPaths([path], 'report'),
  }));
  const clear: Item = { label: 'Clear the List', enabled: reports.length > 0, click: clearRecent };
  return { label: 'Open Recent', submenu: [...reports, SEPARATOR, clear] };
}

export function installMenu(): void {
  const isMac = process.platform === 'darwin';
  const file: Item = {
    label: '&File',
    submenu: [
      command('new', 'New', 'CmdOrCtrl+N'),
      command('open', 'Open…', 'CmdOrCtrl+O'),
      recentMenu(),
      SEPARATOR,
      command('save', 'Save', 'CmdOrCtrl+S'),
      command('save-as', 'Save As…', 'CmdOrCtrl+Shift+S'),
      command('save-to-share', 'Save a Copy to Share…'),
      {
        label: 'Export',
        submenu: [
          command('export-html', 'HTML Page…'),
          command('export-pdf', 'PDF…', 'CmdOrCtrl+P'),
          command('export-md', 'Markdown…'),
          command('export-talk-pptx', 'Talk as PowerPoint…'),
          command('export-talk-pdf', 'Talk as PDF…'),
          command('export-csv', 'CSV of the Rows…'),
        ],
      },
      SEPARATOR,
      command('add-board', 'Add Board…', 'CmdOrCtrl+B'),
      command('choose-repository', 'Choose Repository…', 'CmdOrCtrl+Shift+O'),
      SEPARATOR,
      command('load-profile', 'Load Profile…', 'CmdOrCtrl+Shift+L'),
      command('save-profile', 'Save Profile…', 'CmdOrCtrl+Shift+P'),
      SEPARATOR,
      command('open-example', 'Open the Example', 'CmdOrCtrl+Shift+E'),
      SEPARATOR,
      {
        id: 'clear-installs',
        label: 'Clear Kept Installs…',
        click: () => void import('./installs').then((loaded) => loaded.offerToClearInstalls(openWindow())),
      },
      SEPARATOR,
      { role: isMac ? 'close' : 'quit' },
    ],
  };
  // There is no Reload item, because one slip of the finger would throw the user's work away.
  const view: Item = {
    label: '&View',
    submenu: [
      command('show-report', 'Report', 'CmdOrCtrl+R'),
      command('present', 'Present', 'F5'),
      SEPARATOR,
      { role: 'resetZoom' },
      { role: 'zoomIn' },
      // The role's own shortcut needs Shift on most keyboards.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
      { role: 'zoomOut' },
      SEPARATOR,
      { role: 'togglefullscreen' },
      { role: 'toggleDevTools', visible: !app.isPackaged, enabled: !app.isPackaged },
    ],
  };
  const edit: Item = {
    label: '&Edit',
    submenu: [
      command('undo', 'Undo', 'CmdOrCtrl+Z'),
      command('redo', 'Redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
      SEPARATOR,
      { role: 'cut' },
      { role: 'copy' },
      { role: 'paste' },
      { role: 'selectAll' },
    ],
  };
  const template: Item[] = isMac
    ? [{ role: 'appMenu' }, file, edit, view, { role: 'windowMenu' }]
    : [file, edit, view, { label: '&Help', submenu: [{ role: 'about' }] }];

  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

import { BrowserWindow, nativeImage, nativeTheme, screen, type Rectangle } from 'electron';
import { join } from 'node:path';
import icon from '../../assets/icon-window.png?inline';
import { queueUntilListening } from './events';
import { UI_URL } from './protocol';
import { settingsFile } from './settings-file';
import { cancelAllJobs } from './workers';

interface Placement {
  bounds: Rectangle;
  maximized: boolean;
}

const file = settingsFile('window.json', (json): Placement | null => {
  const { bounds, maximized } = json as Placement;
  const { x, y, width, height } = bounds;
  const isSound = [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0;
  return isSound ? { bounds: { x, y, width, height }, maximized } : null;
});

/** Whether the title bar can still be reached: a monitor may have been unplugged since. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  const middle = bounds.x + bounds.width / 2;
  return middle > x && middle < x + width && bounds.y > y - 20 && bounds.y < y + height - 100;
}

/** Where the window was last closed; null if that is unknown or out of sight. */
function lastPlacement(): Placement | null {
  const placement = file.read();
  return placement && isOnScreen(placement.bounds) ? placement : null;
}

const rememberPlacement = (window: BrowserWindow): void =>
  file.write({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });

/** Room for the title bar and the menu, which a content size leaves out. */
const FRAME_HEIGHT = 64;

const background = () => (nativeTheme.shouldUseDarkColors ? '#14171d' : '#f6f7f9');

function followTheme(window: BrowserWindow): void {
  const paint = () => window.setBackgroundColor(background());
  nativeTheme.on('updated', paint);
  window.on('closed', () => nativeTheme.off('updated', paint));
}

/**
 * Reloads a crashed page, which then recovers the unsaved work.
 * If it keeps crashing, reloading stops and the window can still be closed.
 */
function reloadAfterCrash(window: BrowserWindow): void {
  let crashes: number[] = [];
  window.webContents.on('render-process-gone', () => {
    crashes = [...crashes.filter((time) => time > Date.now() - 60_000), Date.now()];
    if (crashes.length > 3) return;
    void cancelAllJobs().then(() => setImmediate(() => window.isDestroyed() || window.webContents.reload()));
  });
}

function createWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    useContentSize: true,
    width: Math.min(1400, room.width),
    height: Math.min(860, room.height - FRAME_HEIGHT),
    // A laptop at 150% scaling has less room than this.
    minWidth: Math.min(1024, room.width),
    minHeight: Math.min(700, room.height - FRAME_HEIGHT),
    // The other systems take the icon from the package.
    icon: process.platform === 'linux' ? nativeImage.createFromDataURL(icon) : undefined,
    backgroundColor: background(),
    show: false,
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  const last = lastPlacement();
  if (last) window.setBounds(last.bounds);
  if (last?.maximized) window.maximize();
  window.show();

  queueUntilListening(window);
  followTheme(window);
  // Until there is a page, closing loses nothing.
  window.webContents.once(
    'dom-ready',
    () => void import('./closing').then(({ guardClosing }) => guardClosing(window)),
  );
  reloadAfterCrash(window);
  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('close', () => rememberPlacement(window));
  window.on('closed', () => void cancelAllJobs());
  window.loadURL(UI_URL).catch(console.error);
  return window;
}

let current: BrowserWindow | undefined;

/** The app's one window. On macOS it may have been closed while the app stays open. */
export function openWindow(): BrowserWindow {
  if (!current || current.isDestroyed()) current = createWindow();
  return current;
}

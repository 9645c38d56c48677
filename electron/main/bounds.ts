import { screen, type BrowserWindow, type Rectangle } from 'electron';
import { z } from 'zod';
import { settingsFile } from './settings-file';

const Placement = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
});
type Placement = z.infer<typeof Placement>;

const file = settingsFile('window.json', Placement);

/** Whether the title bar can still be reached: a monitor may have been unplugged since. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  const middle = bounds.x + bounds.width / 2;
  return middle > x && middle < x + width && bounds.y > y - 20 && bounds.y < y + height - 100;
}

/** Where the window was last closed; null if that is unknown or out of sight. */
export function lastPlacement(): Placement | null {
  const placement = file.read();
  return placement && isOnScreen(placement.bounds) ? placement : null;
}

export const rememberPlacement = (window: BrowserWindow): void =>
  file.write({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });

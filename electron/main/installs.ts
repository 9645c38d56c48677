import { type BrowserWindow, dialog } from 'electron';
import { messageOf } from '../../app/core/base';
import { clearedWords, keptInstallsWords } from '../../app/trial/words/installs';
import { clearInstalls, keptInstalls } from '../trial/workspace/kept-installs';

/** Says what trials keep on disk, and offers to clear it. */
export async function offerToClearInstalls(window: BrowserWindow): Promise<void> {
  try {
    const before = await keptInstalls();
    const buttons = before.count > 0 ? ['Clear', 'Cancel'] : ['OK'];
    const { response } = await dialog.showMessageBox(window, {
      message: keptInstallsWords(before),
      detail: `An install spares a trial from running your setup again. Clearing them loses no result.\n\n${before.folder}`,
      buttons,
      cancelId: buttons.length - 1,
      noLink: true,
    });
    if (buttons[response] !== 'Clear') return;
    await clearInstalls();
    await dialog.showMessageBox(window, {
      message: clearedWords(before, await keptInstalls()),
      buttons: ['OK'],
    });
  } catch (error) {
    dialog.showErrorBox('The installs were not cleared', messageOf(error));
  }
}

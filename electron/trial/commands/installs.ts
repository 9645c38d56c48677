import { clearedWords, keptInstallsWords } from '../../../app/trial/words/installs';
import { print } from '../../terminal/terminal';
import { clearInstalls, keptInstalls } from '../workspace/kept-installs';

export interface InstallsFlags {
  clear?: boolean;
}

export async function runInstalls({ clear }: InstallsFlags): Promise<void> {
  const before = await keptInstalls();
  if (clear) await clearInstalls();
  print(
    clear
      ? [clearedWords(before, await keptInstalls())]
      : [keptInstallsWords(before), `Folder: ${before.folder}`],
  );
}

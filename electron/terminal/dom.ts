import { parseHTML } from 'linkedom';
import type { ShownReport } from '../../app/report/results/saved';
import type { Sharing } from '../../app/report/sharing/choices';

/** React and Recharts look for a DOM as they load, and Recharts draws nothing without one. */
function installDom(): void {
  if ('document' in globalThis) return;
  const { window, document } = parseHTML('<!doctype html><html><body></body></html>');
  Object.assign(globalThis, {
    window,
    document,
    requestAnimationFrame: (callback: () => void) => setTimeout(callback),
    cancelAnimationFrame: clearTimeout,
  });
}

/** The exported page, with no display. */
export async function renderReportHtml(saved: ShownReport, sharing: Sharing): Promise<string> {
  installDom();
  const { reportHtml } = await import('../../app/ui/export/html');
  return reportHtml(saved, sharing);
}

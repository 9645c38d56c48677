import type { Export } from '../../bridge';
import { reportTitle } from '../../report/brief/brief';
import { sinceMarkdown } from '../../report/brief/markdown';
import { chatSummary, type MemoChoices } from '../../report/brief/memo';
import type { SincePage } from '../../report/brief/since';
import { roundForOthers } from '../../report/file/report';
import { hasAnythingToDecide } from '../../report/model/report';
import type { ShownReport } from '../../report/results/saved';
import { desktop } from './desktop';
import { runExport, save } from './run-export';
import { snapshot, store } from './store';
import { commitTyping } from './typing';
import { create } from 'zustand';
import type * as Writers from '../export/writers';

/** What the memo holds, on the Report screen and in every export. */
export const useMemoChoices = create<MemoChoices>(() => ({ appendix: false }));

/** The closed round that is open on screen, which the menus then export in place of the report. */
export function roundOnScreen(): ShownReport | null {
  const { screen, report } = store();
  const round = screen.name === 'rounds' && screen.round !== undefined && report.rounds[screen.round];
  return round ? roundForOthers(round, report) : null;
}

export function copySummary(): void {
  commitTyping();
  runExport(
    async () => desktop().copyText(chatSummary(snapshot())),
    () => 'Copied the summary.',
  );
}

/** Exports a closed round, or else the report as it stands, with whatever is being typed. */
function exportWith(round: ShownReport | null, make: (saved: ShownReport) => Promise<Export>): void {
  const { report } = round ?? store();
  if (!hasAnythingToDecide(report) && !report.trial.plan) {
    store().sayFault('There is no report to export yet. Add a board first.', 'export');
    return;
  }
  commitTyping();
  save(async () => make(round ?? snapshot()));
}

export function exportReport(format: keyof typeof Writers.WRITERS, round = roundOnScreen()): void {
  exportWith(round, async (saved) => {
    // Loaded only now, since the page's styles and font come with them.
    const { WRITERS } = await import('../export/writers');
    // The copy's name must differ from that of the user's own file, which holds more.
    const name = reportTitle(saved.report);
    return {
      format,
      name: format === 'carryover' ? `Shared ${name}` : name,
      content: await WRITERS[format](saved, useMemoChoices.getState()),
    };
  });
}

export function exportTalk(format: 'pptx' | 'pdf'): void {
  exportWith(roundOnScreen(), async (saved) => {
    const name = `Talk ${reportTitle(saved.report)}`;
    return format === 'pptx'
      ? { format, name, content: await (await import('../export/powerpoint')).talkPowerPoint(saved) }
      : { format, name, content: await (await import('../export/talk-html')).talkHtml(saved) };
  });
}

export const exportSince = (page: SincePage, format: 'html' | 'pdf' | 'md'): void =>
  save(async () => ({
    format,
    name: `Changes to ${reportTitle(store().report)}`,
    content: format === 'md' ? sinceMarkdown(page) : await (await import('../export/html')).sinceHtml(page),
  }));

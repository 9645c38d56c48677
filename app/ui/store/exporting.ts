import type { Export } from '../../bridge';
import { sentences } from '../../core/base';
import { reportTitle } from '../../report/brief/brief';
import { sinceMarkdown } from '../../report/brief/markdown';
import { chatSummary } from '../../report/brief/memo';
import type { SincePage } from '../../report/brief/since';
import { hasAnythingToDecide } from '../../report/model/report';
import type { ShownReport } from '../../report/results/saved';
import { holdingWords } from '../../report/sharing/holdings';
import type { Sharing } from '../../report/sharing/choices';
import { pageFor, roundToShare } from '../../report/sharing/share';
import { desktop } from './desktop';
import { runExport, save } from './run-export';
import { useSharing } from './sharing';
import { snapshot, store } from './store';
import { commitTyping } from './typing';
import type * as Writers from '../export/writers';

/** The closed round that is open on screen, which the menus then export in place of the report. */
export function roundOnScreen(): ShownReport | null {
  const { screen, report } = store();
  const round = screen.name === 'rounds' && screen.round !== undefined && report.rounds[screen.round];
  return round ? roundToShare(report, round) : null;
}

export function copySummary(): void {
  commitTyping();
  runExport(
    async () => desktop().copyText(chatSummary(pageFor(snapshot(), useSharing.getState()))),
    () => 'Copied the summary.',
  );
}

type Format = keyof typeof Writers.WRITERS;

/** Exports a closed round, or else the report as it stands, with whatever is being typed, and says what the file holds. */
function exportWith(
  round: ShownReport | null,
  kind: Format | 'talk',
  make: (saved: ShownReport, sharing: Sharing) => Promise<Export>,
): void {
  const { report } = round ?? store();
  if (!hasAnythingToDecide(report) && !report.trial.plan) {
    store().sayFault('There is no report to export yet. Add a board first.', 'export');
    return;
  }
  commitTyping();
  const [saved, sharing] = [round ?? snapshot(), useSharing.getState()];
  const appendix = sharing.appendix && (kind === 'md' || kind === 'pdf');
  const holds = () => holdingWords(saved, { ...sharing, appendix }, kind === 'carryover' || kind === 'html');
  runExport(
    async () => desktop().saveExport(await make(saved, sharing)),
    (name) => sentences(`Saved ${name}.`, holds()),
  );
}

export function exportReport(format: Format, round = roundOnScreen()): void {
  exportWith(round, format, async (saved, sharing) => {
    // Loaded only now, since the page's styles and font come with them.
    const { WRITERS } = await import('../export/writers');
    // The copy's name must differ from that of the user's own file, which holds more.
    const name = reportTitle(saved.report);
    return {
      format,
      name: format === 'carryover' ? `Shared ${name}` : name,
      content: await WRITERS[format](saved, sharing),
    };
  });
}

export function exportTalk(format: 'pptx' | 'pdf'): void {
  exportWith(roundOnScreen(), 'talk', async (saved, sharing) => {
    const name = `Talk ${reportTitle(saved.report)}`;
    return format === 'pptx'
      ? { format, name, content: await (await import('../export/powerpoint')).talkPowerPoint(saved, sharing) }
      : { format, name, content: await (await import('../export/talk-html')).talkHtml(saved, sharing) };
  });
}

export const exportSince = (page: SincePage, format: 'html' | 'pdf' | 'md'): void =>
  save(async () => ({
    format,
    name: `Changes to ${reportTitle(store().report)}`,
    content: format === 'md' ? sinceMarkdown(page) : await (await import('../export/html')).sinceHtml(page),
  }));

import type { ReactElement } from 'react';
import { datesLine, reportTitle } from '../../report/brief/brief';
import type { SincePage } from '../../report/brief/since';
import { visibleText } from '../../report/file/page-text';
import { embedReport } from '../../report/file/report';
import type { ShownReport } from '../../report/results/saved';
import { namesBehind } from '../../report/sharing/holdings';
import type { Sharing } from '../../report/sharing/choices';
import { copyFor, pageFor } from '../../report/sharing/share';
import { Brief } from '../brief/Brief';
import { Since } from '../brief/Since';
import { FONT_FACE } from './font';
import { escapeAngles, staticMarkup } from './markup';
import { readDrawn } from './mount';
import base from '../styles/base.css?inline';
import brief from '../styles/brief.css?inline';
import charts from '../styles/charts.css?inline';
import decision from '../styles/decision.css?inline';
import print from '../styles/print.css?inline';
import tokens from '../styles/tokens.css?inline';

/** The room inside `main` in print.css. */
const WIDTH = 820;
const END = '\n</body>\n</html>\n';
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'";

const asHtmlText = (text: string) => escapeAngles(text.replaceAll('&', '&amp;').replace(/\p{Cc}/gu, ' '));
const asCssString = (text: string) =>
  `"${text.replace(/["\\<\n]/g, (letter) => `\\${letter.charCodeAt(0).toString(16)} `)}"`;

function footer(dates: string): string {
  const type = "font:8pt 'Inter Variable',sans-serif;color:#5d667c";
  return `@page{@bottom-left{content:${asCssString(dates)};${type}}@bottom-right{content:"Page " counter(page) " of " counter(pages);${type}}}`;
}

/** A static page that asks for nothing and runs nothing, up to the end of what it shows. */
async function pageOf(content: ReactElement, title: string, dates: string): Promise<string> {
  const host = document.createElement('div');
  const body = await readDrawn(content, host, () => staticMarkup(host));
  const styles = [tokens, base, charts, decision, brief, print, footer(dates), FONT_FACE];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asHtmlText(title)}</title>
<link rel="icon" href="data:,">
<style>${styles.join('\n')}</style>
</head>
<body>
<main>${body}</main>`;
}

export const sinceHtml = async (page: SincePage): Promise<string> =>
  `${await pageOf(<Since page={page} width={WIDTH} />, page.topic, page.topic)}${END}`;

const memoPage = (saved: ShownReport, { appendix }: Sharing): Promise<string> =>
  pageOf(
    <Brief saved={saved} width={WIDTH} appendix={appendix} />,
    reportTitle(saved.report),
    datesLine(saved),
  );

/** The page alone, to be printed. */
export const memoHtml = async (saved: ShownReport, sharing: Sharing): Promise<string> =>
  `${await memoPage(pageFor(saved, sharing), sharing)}${END}`;

function dataNotice(names: string[]): string {
  const list = `<p>It has these names too: ${asHtmlText(names.join(' · '))}</p>`;
  return names.length > 0
    ? `\n<details class="page-data"><summary>This page holds the data behind the memo, so that Carryover can check it</summary>${list}</details>`
    : '';
}

/** The page with the data that verifies it. */
export async function reportHtml(saved: ShownReport, sharing: Sharing): Promise<string> {
  // A report that was edited outside Carryover is not embedded: it would get fresh hashes, and then pass the check.
  if (saved.integrity?.status === 'edited') return memoHtml(saved, sharing);
  const copy = copyFor(saved, sharing);
  const memo = await memoPage(copy, sharing);
  const shown = memo + dataNotice(namesBehind(copy.report, visibleText(memo)));
  return `${shown}\n${embedReport(copy, shown)}${END}`;
}

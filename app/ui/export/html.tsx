import type { ReactElement } from 'react';
import { datesLine, reportTitle } from '../../report/brief/brief';
import type { MemoChoices } from '../../report/brief/memo';
import type { SincePage } from '../../report/brief/since';
import { embedReport } from '../../report/file/report';
import type { ShownReport } from '../../report/results/saved';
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
  `${await pageOf(<Since page={page} width={WIDTH} />, page.topic, page.topic)}\n</body>\n</html>\n`;

export async function reportHtml(saved: ShownReport, { appendix }: MemoChoices): Promise<string> {
  const memo = <Brief saved={saved} width={WIDTH} appendix={appendix} />;
  const shown = await pageOf(memo, reportTitle(saved.report), datesLine(saved));
  // A report that was edited outside Carryover is not embedded: it would get fresh hashes, and then pass the check.
  const embedded = saved.integrity?.status === 'edited' ? '' : embedReport(saved, shown);
  return `${shown}\n${embedded}\n</body>\n</html>\n`;
}

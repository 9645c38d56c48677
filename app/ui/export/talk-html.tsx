import { SLIDE_HEIGHT, SLIDE_WIDTHS } from '../../report/brief/slide-parts';
import { slidesOf } from '../../report/brief/slides';
import type { ShownReport } from '../../report/results/saved';
import type { Sharing } from '../../report/sharing/choices';
import { pageFor } from '../../report/sharing/share';
import { SlideView } from '../brief/SlideView';
import { FONT_FACE } from './font';
import { staticMarkup } from './markup';
import { readDrawn } from './mount';
import slide from '../styles/slide.css?inline';
import tokens from '../styles/tokens.css?inline';

const PIXELS_A_POINT = 4 / 3;
const PAGES = `@page{size:${SLIDE_WIDTHS.wide}pt ${SLIDE_HEIGHT}pt;margin:0}:root{color-scheme:light}body{margin:0}.slide{contain:strict}.slide+.slide{break-before:page}`;

/** The talk as a page that prints with a slide on each 16:9 sheet. */
export async function talkHtml(whole: ShownReport, sharing: Sharing): Promise<string> {
  const saved = pageFor(whole, sharing);
  const host = document.createElement('div');
  const slides = slidesOf(saved).map((each, at) => (
    <SlideView key={at} slide={each} width={SLIDE_WIDTHS.wide} scale={PIXELS_A_POINT} />
  ));
  const body = await readDrawn(<main>{slides}</main>, host, () => staticMarkup(host));
  const styles = [tokens, slide, PAGES, FONT_FACE].join('\n');
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>The talk</title><style>${styles}</style>${body}</html>`;
}

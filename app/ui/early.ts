// Asked for before the rest of the page's code runs, so that the answers come meanwhile.
import { desktop } from './store/desktop';

export const recovery = desktop().recover();
/** Without it, the page would be laid out twice. */
export const typeface = document.fonts.load('1em "Inter Variable"');

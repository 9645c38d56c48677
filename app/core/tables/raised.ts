// A superscript may be a footnote's mark, a remark on a figure, or only words in small type.
const INNERMOST = /<sup(?:\s[^<>]*)?>((?:(?!<\/?sup[\s>]).)*)<\/sup>/gis;
const ONE_MARK = String.raw`(?:\\?\*|[†‡§¶#+]|&[dD]agger;)+|[[(]?(?:\d{1,2}|\p{L}|i{2,3})[\])]?`;
const MARKS = new RegExp(`^(?:${ONE_MARK})(?:(?:[, ]+|(?=[*†‡[]))(?:${ONE_MARK})){0,5}$`, 'u');
const BADGE = /^(new|updated|sota|tm)!?$/i;
const DEEPEST = 3;

const withoutTags = (text: string): string => text.replace(/<\/?[a-z][^<>]*>/gi, '').trim();

/** "1,2" is two marks. */
const asMarks = (text: string): string =>
  (
    text
      .replaceAll('&dagger;', '†')
      .replaceAll('&Dagger;', '‡')
      .replaceAll('\\', '')
      .match(/\*+|[\p{L}\p{N}]+|[†‡§¶]/gu) ?? []
  )
    .map((mark) => `[^${mark}]`)
    .join('');

function lowered(inner: string, before: string, after: string): string {
  const words = withoutTags(inner).replace(/^\[([^[\]]*)\]\(.*\)$/, '$1');
  const [lead, rest] = [
    withoutTags(before).replace(/^[*_ ]+$/, ''),
    withoutTags(after).replace(/^[*_ ]+$/, ''),
  ];
  if (!lead && !rest && /[\p{L}\p{N}]/u.test(words)) return inner;
  if (MARKS.test(words)) return asMarks(words);
  // Beside a figure it is a gain or a remark, which is no part of the figure. Its ± is.
  const isRemark = /^[*_\s]*\d[\d.,%*_\s]*$/.test(lead) && !words.startsWith('±');
  return isRemark || BADGE.test(words) ? '' : `${lead ? ' ' : ''}${inner}`;
}

/** A cell or a line with each superscript as a mark, "[^1]", or as plain words. */
export function withoutSuperscripts(written: string): string {
  let text = written;
  for (let depth = 0; depth < DEEPEST && text.length < 5000 && /<sup/i.test(text); depth++)
    text = text.replace(INNERMOST, (whole, inner: string, at: number, all: string) =>
      lowered(inner, all.slice(0, at), all.slice(at + whole.length)),
    );
  return text.replace(/<\/?sup>/gi, '');
}

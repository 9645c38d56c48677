import { withoutSuperscripts } from './raised';

const LINK = /!?\[((?:[^[\]]|\[[^[\]]{0,200}\]){0,500})\]\((?:[^()]|\([^()]{0,200}\)){0,2000}\)/g;
/** `img` tags are kept, because in a data file one may be all there is of a name. */
const TAG =
  /<\/?(?:a|b|i|u|p|em|strong|span|div|br|small|sub|code|font|center|ins|mark|nobr)(?:[\s/][^<>]*)?>/gi;
const MEDAL = /[🥇🥈🥉🏆🏅👑🆕⭐🔥]\ufe0f?/gu;
/** A square or a cube straight after a letter is part of a name. */
const FOOTNOTE = /\[\^[^[\]]{1,40}\]|(?<=\S ?)\[\d{1,2}\]|[†‡]|(?<!\p{L})[²³]|[¹⁰⁴-⁹]/gu;
const ENTITIES: Record<string, string> = { nbsp: ' ', plusmn: '±', dagger: '' };

/** A cell's own words, without links, emphasis, medals and footnote marks. */
export function withoutMarks(text: string): string {
  if (!/[[<&*`_²³¹†‡⁰-⁹⭐\u{1f000}-\u{1ffff}]/u.test(text)) return text;
  return withoutSuperscripts(text)
    .replace(LINK, (link, words: string) => (link.startsWith('!') ? '' : words.replace(LINK, '')))
    .replace(TAG, ' ')
    .replace(/&(nbsp|plusmn|dagger);/g, (_, name: string) => ENTITIES[name] ?? '')
    .replace(MEDAL, '')
    .replace(FOOTNOTE, '')
    .replace(/\*\*|`/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(__?|\*)(.+)\1$/, '$2')
    .replace(/ ?\\?\*(?= |$)/g, '');
}

/** A tick beside a name is a badge. By itself it is a yes, so `withoutMarks` keeps it. */
export const withoutTicks = (text: string): string => text.replace(/ ?[✅✓✔☑✨]\ufe0f?/gu, '').trim() || text;

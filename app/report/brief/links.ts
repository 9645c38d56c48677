import { findBenchmark } from '../../core/catalog';
import type { BoardEntry } from '../../core/model/board-entry';
import { factLines } from '../../core/words/facts';

/** Words of a text that lead to an https address. */
export interface Link {
  words: string;
  address: string;
}

/** The ways in which the catalog names a place. */
const PLACES: [RegExp, (found: RegExpExecArray) => string][] = [
  [
    /(?<![\w./-])([\w-]+\/[\w.-]+)@([0-9a-f]{7,40})\b/g,
    ([, name, at]) => `github.com/${name ?? ''}/tree/${at ?? ''}`,
  ],
  [/arXiv (\d{4}\.\d{4,5})/g, ([, id]) => `arxiv.org/abs/${id ?? ''}`],
  [/(?<![\w./-])(?:[a-z0-9-]+\.)+(?:ai|chat|co|com|dev|io|org)\b(?:\/[\w./-]*[\w/])?/g, ([place]) => place],
];

/** The places that the catalog cites for a board's benchmark. Nothing that a file or a report says is followed. */
export function catalogLinks({ facts }: BoardEntry): Link[] {
  const known = findBenchmark(facts.id);
  return (known ? factLines(known) : []).flatMap(({ citation }) =>
    PLACES.flatMap(([pattern, place]) =>
      Array.from((citation?.source ?? '').matchAll(pattern), (found) => ({
        words: found[0],
        address: `https://${place(found)}`,
      })),
    ),
  );
}

/** Where a board was downloaded from, or for a library board, its publisher's place in the catalog. */
export function boardAddress(entry: BoardEntry): string | null {
  const url = URL.parse(entry.source.address ?? '');
  if (url?.protocol === 'https:' && !url.username && !url.password) return url.href;
  const publisher = entry.source.library?.credit.toLowerCase();
  // The catalog also cites mirrors and reprints. A publisher's own place has its name in the host or the account.
  const isOwn = ({ address }: Link) =>
    !!publisher && address.toLowerCase().split('/', 4).join('/').includes(publisher);
  return catalogLinks(entry).find(isOwn)?.address ?? null;
}

/** A text cut into its plain parts and its links. Of two links that start together, the longer is taken. */
export function linkedParts(words: string, links: readonly Link[] = []): (string | Link)[] {
  const [first] = links
    .map((link) => ({ link, at: link.words ? words.indexOf(link.words) : -1 }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || b.link.words.length - a.link.words.length);
  if (!first) return [words];
  const { link, at } = first;
  return [words.slice(0, at), link, ...linkedParts(words.slice(at + link.words.length), links)];
}

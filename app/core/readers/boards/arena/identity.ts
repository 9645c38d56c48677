import type { ReadOptions } from '../../../model/read-options';
import {
  columnAt,
  type ParsedFile,
  readTexts,
  type Table,
  tableOfRecords,
  titleKey,
  tryDays,
} from '../../../tables';
import { fieldAt, withoutFolders } from '../../draft/nested';
import { findColumn, type Identity } from '../../mapping/mapping';
import { PUBLISHED } from './tables';

const IDS = new Map([
  ['text', 'arena-text'],
  ['WebDev', 'arena-webdev'],
  ['agent', 'arena-agent'],
]);
const RATED = ['text', 'WebDev'];

/** Arenas with the same columns, which are not about code or text. */
const OTHERS =
  /\b((?:text|image) to (?:image|video)|(?:image|video) edit|vision|search|document|image|video)\b/;
const TEXT_CATEGORY = /^(coding|math|hard prompts|multi ?turn|instruction following|industry .*)$/;
/** These models were retired before any other arena opened, so they mark the text arena. */
const TEXT_MODEL = /^(vicuna|alpaca|koala|chatglm|llama-2)/i;

function arenaNamed(text: string): string | null {
  const words = titleKey(text);
  if (/\bweb ?dev\b|\b(arena code|code arena|leaderboard code)\b|^code$/.test(words)) return 'WebDev';
  return OTHERS.exec(words)?.[1] ?? (/\btext\b/.test(words) ? 'text' : null);
}

function arenaOfContent({ data }: ParsedFile, table: Table): string | null {
  const stated = fieldAt(data, 'meta', 'subset') ?? fieldAt(data, 'meta', 'leaderboard');
  if (typeof stated === 'string') return arenaNamed(stated) ?? stated;
  const categories = [...new Set(readTexts(findColumn(table, 'category')))].map((name) =>
    titleKey(name ?? ''),
  );
  if (categories.some((category) => category.includes('webdev'))) return 'WebDev';
  const models = readTexts(findColumn(table, ['model_name', 'model']));
  const isText =
    categories.some((name) => TEXT_CATEGORY.test(name)) || models.some((name) => TEXT_MODEL.test(name ?? ''));
  return isText ? 'text' : null;
}

export interface Arena {
  /** Null if nothing shows which arena this is. */
  name: string | null;
  ask: boolean;
}

/** The content decides first, then the user's choice, then the file's name. */
export function ratedArena(file: ParsedFile, table: Table, { benchmark }: ReadOptions): Arena {
  const shown = arenaOfContent(file, table);
  if (shown) return { name: shown, ask: false };
  const chosen = RATED.find((name) => IDS.get(name) === benchmark?.toLowerCase());
  const config = /[?&]config=(\w+)|dataset\/resolve\/\w+\/(\w+)/.exec(file.name)?.slice(1).join('');
  const named = arenaNamed(config ?? withoutFolders(file.name).replace(/\.\w+$/, ''));
  return { name: chosen ?? named, ask: named === null };
}

function statedDate({ name, data }: ParsedFile): { date: string | null; doubts: string[] } {
  const day = fieldAt(data, 'meta', PUBLISHED) ?? fieldAt(data, 'meta', 'last_updated');
  const [date = null] = tryDays(columnAt(tableOfRecords(name, [{ day }]), 0));
  return { date, doubts: day && !date ? ["The board's date could not be read, so it is unknown."] : [] };
}

function notesOn(name: string | null, { benchmark }: ReadOptions): string[] {
  if (name === null)
    return benchmark
      ? []
      : ['The file does not show whether this is the text board of Arena or the WebDev one.'];
  return IDS.has(name) ? [] : [`The catalog does not know Arena's "${name}" board.`];
}

export function identityOf(
  arena: Arena,
  category: string | null,
  file: ParsedFile,
  options: ReadOptions,
): Identity {
  const main = category === null || /^(overall|full)$/i.test(category);
  const title = arena.name ? `Arena ${arena.name}` : 'Arena';
  const { date, doubts } = statedDate(file);
  return {
    name: main ? title : `${title}: ${category}`,
    publishedName: category ?? 'overall',
    benchmark: IDS.get(arena.name ?? ''),
    main,
    notes: [...notesOn(arena.name, options), ...doubts],
    ...(date ? { date } : {}),
    ...(arena.ask ? { ask: RATED.flatMap((name) => IDS.get(name) ?? []) } : {}),
  };
}

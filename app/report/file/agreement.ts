import type { SavedReport } from '../results/saved';
import type { StoredFile } from './format/report';

// These types compare the live types with the format field by field. Plain assignment would not do: it lets an
// extra or optional field pass, and saving would then drop that field in silence.

type KeysOf<T> = T extends object ? keyof T : never;
type FieldOf<T, Key> = T extends object ? (Key extends keyof T ? T[Key] : never) : never;
type ItemOf<T> = T extends readonly (infer Item)[] ? Item : never;

/** The format takes any reason and any figures for a finding. */
type IsLoose<Key, Value> = Key extends 'figures'
  ? true
  : [Key, Value] extends ['reason', string]
    ? true
    : false;

type FieldsLacking<Given, Other, Path extends string> = {
  [Key in keyof Given & string]: Key extends KeysOf<Other>
    ? IsLoose<Key, Given[Key]> extends true
      ? never
      : Lacking<Given[Key], FieldOf<Other, Key>, `${Path}.${Key}`>
    : `${Path}.${Key}`;
}[keyof Given & string];

/** The path of every field or value that `Given` can hold and `Other` cannot. */
type Lacking<Given, Other, Path extends string> = Given extends readonly (infer Item)[]
  ? Lacking<Item, ItemOf<Other>, `${Path}[]`>
  : Given extends object
    ? FieldsLacking<Given, Other, Path>
    : Given extends Other
      ? never
      : Path;

type Unsaved = Lacking<SavedReport, StoredFile, 'The format lacks: file'>;
type Unread = Lacking<StoredFile, SavedReport, 'The live types lack: file'>;
type Agreed<Disagreements extends never> = SavedReport & Partial<Record<Disagreements, never>>;

/** An error here names a field to add, to file/format or to its live type. Without one, the two differ only in findings. */
export const asLive = (stored: StoredFile): SavedReport => stored as Agreed<`${[Unsaved, Unread][number]}`>;

/** What a patch does to one file. A side is null where the file is absent, and empty where it is not text. */
export interface FileChange {
  path: string;
  before: string | null;
  after: string | null;
  /** Added plus deleted. */
  lines: number;
}

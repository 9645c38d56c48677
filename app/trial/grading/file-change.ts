/** What a patch does to one file. A side is null where the file is absent, and empty where it is not text. */
export interface FileChange {
  path: string;
  before: string | null;
  after: string | null;
  /** Added plus deleted. */
  lines: number;
}

/** Without their indentation. */
export const linesOf = (text: string | null): string[] => (text ?? '').split('\n').map((line) => line.trim());

/** The lines that the file has more of than it had, without their indentation. */
export function addedLines({ before, after }: FileChange): string[] {
  const had = new Map<string, number>();
  for (const line of linesOf(before)) had.set(line, (had.get(line) ?? 0) + 1);
  return linesOf(after).filter((line) => {
    const left = had.get(line) ?? 0;
    had.set(line, left - 1);
    return left <= 0;
  });
}

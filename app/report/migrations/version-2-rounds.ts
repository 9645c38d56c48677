import { type Fields, isFields, isList } from '../../core/base';
import { archived } from '../model/archive';

/** Text that is not JSON is kept as it is, and refused only when its round is opened. */
function parsed(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return text;
  }
}

/** Version 2 kept each closed round as the whole text of a report's file. */
export function withArchivedRounds(content: Fields): Fields {
  const { report } = content;
  if (!isFields(report) || !isList(report.rounds) || !report.rounds.every(isFields)) return content;
  const { archive, places } = archived(
    [],
    report.rounds.map(({ file }) => parsed(file)),
  );
  const rounds = report.rounds.map((round, at) => ({ ...round, file: places[at] }));
  return { ...content, report: { ...report, rounds, archive } };
}

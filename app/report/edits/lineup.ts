// Which models are being compared, which one is in use, and which names mean the same model.
import { contextOf, modelIndexOf } from '../../core/method/rule/context';
import { fillBoard } from '../../core/method/rule/filled-board';
import { readOption, teamOption } from '../../core/method/rule/options';
import type { Lineup } from '../../core/names';
import type { Report } from '../model/report';
import { changeEveryBoard } from './boards';

export const changeLineup = (report: Report, change: Partial<Lineup>): Report => ({
  ...report,
  lineup: { ...report.lineup, ...change },
});

/**
 * Sets the model in use today, or none. `rows` gives the key of its row on some boards, by the board's id.
 * On any other board, a row that was marked stays marked only if it belongs to this model.
 */
export function setModelInUse(
  report: Report,
  model: string | null,
  rows: Partial<Record<string, string>> = {},
): Report {
  const next = changeLineup(report, { current: model });
  const { roster } = contextOf(next);
  return changeEveryBoard(next, (entry) => {
    const chosen = rows[entry.id];
    if (chosen !== undefined) return { current: chosen };
    if (entry.current === null) return null;
    const marked = fillBoard(entry).rows.find(({ key }) => key === entry.current);
    return marked && roster.modelOf(marked) !== roster.current ? { current: null } : null;
  });
}

export const nameModels = (report: Report, names: readonly string[]): Report =>
  changeLineup(report, { named: [...new Set([...report.lineup.named, ...names])] });

/** Takes an option off the list, under every spelling that it was named by. It is then no longer in use. */
export function removeOption(report: Report, name: string): Report {
  const index = modelIndexOf(report);
  const { today } = contextOf(report).roster;
  const optionOf = (typed: string) => readOption(typed, index.modelOf(typed).label);
  const wasInUse = today?.name === name;
  // Today's model, named again with nothing added, is today's option too.
  const gone = [name, ...(wasInUse ? [teamOption(today.model, null, null).name] : [])];
  const named = report.lineup.named.filter((typed) => typed !== name && !gone.includes(optionOf(typed).name));
  return changeLineup(wasInUse ? setModelInUse(report, null) : report, { named });
}

/** Puts one of the options in use, or none. The one that was in use stays an option. */
export function setOptionInUse(report: Report, name: string | null): Report {
  const { today } = contextOf(report).roster;
  return setModelInUse(today ? nameModels(report, [today.name]) : report, name);
}

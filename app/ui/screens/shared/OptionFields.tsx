import { formatDay, listOf, plural } from '../../../core/base';
import { modelIndexOf } from '../../../core/method/rule/context';
import { readOption } from '../../../core/method/rule/options';
import { typedSpend } from '../../../core/model/costing';
import { likelyModels } from '../../../core/names';
import { suggestedModel } from '../../../core/profile';
import { ownDollars } from '../../../core/words/cost';
import { forecastWords } from '../../../core/words/forecast';
import { nameModels, setModelInUse } from '../../../report/edits/lineup';
import { forecastOf, setFixedSpend, setMonthlySpend } from '../../../report/edits/money';
import { setIntent } from '../../../report/edits/profile';
import { LinkButton } from '../../components/Button';
import { NumberField, TextField } from '../../components/fields';
import { useLibraryModels } from '../../store/library';
import { store, useStore } from '../../store/store';

const MOST_LIKELY = 6;

const USUAL_AGENTS = [
  'Aider',
  'Claude Code',
  'Cline',
  'Codex CLI',
  'Cursor',
  'Gemini CLI',
  'GitHub Copilot',
  'mini-SWE-agent',
  'OpenCode',
  'OpenHands',
];

export function AgentField({ label }: { label: string }) {
  return (
    <TextField
      label={label}
      placeholder="not stated"
      suggestions={() => USUAL_AGENTS}
      value={useStore((state) => state.report.profile.intent.harness)}
      onChange={(harness) => store().edit(setIntent, { harness })}
    />
  );
}

/** Today's bill and its seats. The box holds only what the user typed, never an estimate. */
export function SpendField() {
  const report = useStore((state) => state.report);
  const { costing } = report;
  const { monthlySpend, fixedSpend, spendIsEstimate } = costing;
  const forecast = forecastOf(report);
  const checkSeats = (seats: number) => {
    if (seats <= (monthlySpend ?? 0)) return undefined;
    return monthlySpend === null
      ? 'Type today’s bill first.'
      : 'Seats are part of today’s bill, so they cannot be more.';
  };
  return (
    <div className="spend">
      <NumberField
        label="Today’s bill"
        suffix="$ a month"
        placeholder={spendIsEstimate && 'real bill'}
        min={1}
        value={typedSpend(costing)}
        check={(bill) =>
          bill < fixedSpend
            ? `That is less than its ${ownDollars(fixedSpend)} of seats. Lower those first.`
            : undefined
        }
        onChange={(dollars) => store().edit(setMonthlySpend, dollars)}
      />
      <NumberField
        label="Spent on seats"
        placeholder="none"
        value={fixedSpend || null}
        check={checkSeats}
        onChange={(dollars) => store().edit(setFixedSpend, dollars)}
      />
      {forecast && <p className="small muted">{forecastWords(costing, forecast)}</p>}
    </div>
  );
}

/** Trailers show only the agents that write them, so their model is offered and never filled in. */
function SuggestedModel() {
  const found = suggestedModel(useStore((state) => state.report.profile.scans));
  if (!found) return null;
  return (
    <p className="small muted">
      <LinkButton onClick={() => store().edit(setModelInUse, found.name)}>Use {found.name}</LinkButton>: named
      in the trailers of {plural(found.commits, 'commit')} in {listOf(found.from, 3)}, last on{' '}
      {formatDay(found.lastOn)}.
    </p>
  );
}

/** The model in use and those to weigh against it. Names complete from the library and the report's boards. */
export function OptionFields() {
  const report = useStore((state) => state.report);
  const index = modelIndexOf(report);
  const known = useLibraryModels();
  const names = () => [...new Set([...known(), ...index.models.map(({ label }) => label)])];
  // Choosing a suggestion replaces the whole text, so it keeps the names before it, and the effort and the agent.
  const likely = (text: string) => {
    const typed = index.namesIn(text);
    const last = typed.pop() ?? '';
    return likelyModels(last, names(), MOST_LIKELY).map((model) =>
      [...typed, readOption(last, model).name].join(', '),
    );
  };
  return (
    <>
      <TextField
        label="In use today"
        placeholder="Claude Opus 5.5, say"
        suggestions={names}
        likely={likely}
        value={report.lineup.current}
        onChange={(model) => store().edit(setModelInUse, model)}
      />
      {report.lineup.current === null && <SuggestedModel />}
      <TextField
        label="Add a model"
        placeholder="A name, or several with commas"
        suggestions={names}
        likely={likely}
        value={null}
        onChange={(typed) => store().edit(nameModels, index.namesIn(typed ?? ''))}
      />
    </>
  );
}

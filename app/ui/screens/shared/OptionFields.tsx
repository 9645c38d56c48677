import { useMemo } from 'react';
import { libraryModels } from '../../../core/method/library/ranking';
import { modelIndexOf } from '../../../core/method/rule/context';
import { nameModels, setModelInUse } from '../../../report/edits/lineup';
import { setMonthlySpend } from '../../../report/edits/money';
import { setIntent } from '../../../report/edits/profile';
import { NumberField, TextField } from '../../components/fields';
import { useLibrary } from '../../store/library';
import { store, useStore } from '../../store/store';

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
      suggestions={USUAL_AGENTS}
      value={useStore((state) => state.report.profile.intent.harness)}
      onChange={(harness) => store().edit(setIntent, { harness })}
    />
  );
}

export function SpendField() {
  return (
    <NumberField
      label="Today’s bill"
      suffix="dollars a month"
      min={1}
      value={useStore((state) => state.report.costing.monthlySpend)}
      onChange={(dollars) => store().edit(setMonthlySpend, dollars)}
    />
  );
}

/** The model in use and those to weigh against it. Names complete from the library and the report's boards. */
export function OptionFields() {
  const report = useStore((state) => state.report);
  const library = useLibrary();
  const index = modelIndexOf(report);
  const known = useMemo(() => libraryModels(library), [library]);
  const names = useMemo(
    () => [...new Set([...known, ...index.models.map(({ label }) => label)])],
    [known, index],
  );
  return (
    <>
      <TextField
        label="In use today"
        placeholder="Claude Sonnet 5 (high), say"
        suggestions={names}
        value={report.lineup.current}
        onChange={(model) => store().edit(setModelInUse, model)}
      />
      <TextField
        label="Add a model"
        placeholder="A name, or several with commas"
        suggestions={names}
        value={null}
        onChange={(typed) => store().edit(nameModels, index.namesIn(typed ?? ''))}
      />
    </>
  );
}

import { capitalise, SIZE_BINS, type SizeMix, WorkKind } from '../../core/base';
import { COMMON_LANGUAGES, typedLanguage } from '../../core/profile';
import { KIND_WORDS } from '../../core/words/board-terms';
import { CheckField, NumberField, TextField } from './fields';

interface MixProps<T> {
  /** Weights; only their proportions matter. */
  value: T | null;
  onChange: (value: T | null) => void;
}

const orNull = <T extends object>(weights: T): T | null =>
  Object.values(weights).some((weight) => weight > 0) ? weights : null;

export function LanguageFields({ value, onChange }: MixProps<Record<string, number>>) {
  const entries = Object.entries(value ?? {});
  const set = (language: string, weight: number | null) =>
    onChange(
      orNull(
        Object.fromEntries(
          Object.entries({ ...value, [language]: weight ?? 0 }).filter(([, each]) => each > 0),
        ),
      ),
    );
  const add = (typed: string | null) => {
    const language = typed && typedLanguage(typed);
    if (language) set(language, value?.[language] ?? (entries.length > 0 ? 10 : 100));
  };
  return (
    <div className="mix-fields stack">
      {entries.map(([language, weight]) => (
        <NumberField
          key={language}
          layout="inline"
          label={language}
          value={weight}
          onChange={(next) => set(language, next)}
        />
      ))}
      <TextField
        layout="inline"
        label="Add a language"
        placeholder="Name, then Enter"
        value={null}
        suggestions={() => COMMON_LANGUAGES}
        onChange={add}
      />
    </div>
  );
}

export function SizeFields({ value, onChange }: MixProps<SizeMix>) {
  const set = (bin: number, weight: number | null) => {
    const next: SizeMix = value ? [...value] : [0, 0, 0, 0];
    next[bin] = weight ?? 0;
    onChange(orNull(next));
  };
  return (
    <div className="mix-fields stack">
      {SIZE_BINS.map(({ label }, bin) => (
        <NumberField
          key={label}
          layout="inline"
          label={`${capitalise(label)} lines`}
          value={value?.[bin] ?? null}
          onChange={(next) => set(bin, next)}
        />
      ))}
    </div>
  );
}

interface KindProps {
  legend: string;
  value: readonly WorkKind[];
  onChange: (kinds: WorkKind[]) => void;
  keepOne?: boolean;
}

export function KindFields({ legend, value, onChange, keepOne }: KindProps) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {WorkKind.options.map((kind) => (
        <CheckField
          key={kind}
          checked={value.includes(kind)}
          disabled={keepOne && value.length === 1 && value.includes(kind)}
          onChange={(checked) =>
            onChange(WorkKind.options.filter((each) => (each === kind ? checked : value.includes(each))))
          }
        >
          {capitalise(KIND_WORDS[kind].full)}
        </CheckField>
      ))}
    </fieldset>
  );
}

import { type ReactNode, useId, useState } from 'react';
import { Day } from '../../core/base';
import { useDraft } from './draft';

interface TextProps {
  label: string;
  value: string;
  /** Returns what is wrong with the text, if anything is. */
  onCommit: (text: string) => string | undefined;
  placeholder?: string;
  prefix?: string;
  suffix?: string;
  /** Asked for once the box has the focus, since a list may have hundreds. */
  suggestions?: () => readonly string[];
  /** What the text so far may mean. These are offered first, though they do not contain it. */
  likely?: (text: string) => string[];
  /** `inline` puts the label before the box; `bare` shows it to screen readers only. */
  layout?: 'stacked' | 'inline' | 'bare';
  numeric?: boolean;
}

/** Takes effect on Enter or on leaving the box, so that half-typed text never changes a verdict. */
function CommitField({
  label,
  value,
  onCommit,
  placeholder,
  prefix,
  suffix,
  suggestions,
  likely,
  layout = 'stacked',
  numeric,
}: TextProps) {
  const id = useId();
  const { draft, setDraft, ref } = useDraft(value);
  const [refusal, setProblem] = useState<string>();
  const [wasFocused, setFocused] = useState(false);
  const problem = draft === null ? undefined : refusal;
  const meant = draft && likely ? likely(draft) : [];
  const commit = () => {
    const found = draft === null || draft.trim() === value ? undefined : onCommit(draft.trim());
    setProblem(found);
    if (!found) setDraft(null);
  };
  return (
    <div className={`field ${layout}`}>
      <label htmlFor={id}>{label}</label>
      <span className="box">
        {prefix && <span className="muted">{prefix}</span>}
        <input
          ref={ref}
          id={id}
          type="text"
          className={numeric ? 'numeric' : undefined}
          inputMode={numeric ? 'decimal' : undefined}
          value={draft ?? value}
          placeholder={placeholder}
          list={suggestions && `${id}-list`}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && `${id}-problem`}
          onChange={(event) => setDraft(event.target.value)}
          onFocus={() => setFocused(true)}
          onBlur={commit}
          onKeyDown={(event) => event.key === 'Enter' && commit()}
        />
        {suffix && <span className="muted">{suffix}</span>}
      </span>
      {suggestions && (
        <datalist id={`${id}-list`}>
          {/* The browser shows only the options whose value or label contains the text. */}
          {meant.map((name) => (
            <option key={name} value={name} label={`for “${draft ?? ''}”`} />
          ))}
          {(wasFocused ? suggestions() : [])
            .filter((suggestion) => !meant.includes(suggestion))
            .map((suggestion) => (
              <option key={suggestion} value={suggestion} />
            ))}
        </datalist>
      )}
      {problem && (
        <span id={`${id}-problem`} className="problem" role="alert">
          {problem}
        </span>
      )}
    </div>
  );
}

type Shared = Pick<
  TextProps,
  'label' | 'placeholder' | 'prefix' | 'suffix' | 'suggestions' | 'likely' | 'layout'
>;

interface WordsProps extends Shared {
  value: string | null;
  onChange: (value: string | null) => void;
  check?: (text: string) => string | undefined;
}

export function TextField({ value, onChange, check, ...rest }: WordsProps) {
  const onCommit = (text: string) => {
    const problem = text ? check?.(text) : undefined;
    if (!problem) onChange(text || null);
    return problem;
  };
  return <CommitField {...rest} value={value ?? ''} onCommit={onCommit} />;
}

const checkDay = (text: string) => (Day.safeParse(text).success ? undefined : 'Type the date as YYYY-MM-DD.');

export const DayField = ({ check, ...rest }: WordsProps) => (
  <TextField placeholder="YYYY-MM-DD" {...rest} check={(text) => checkDay(text) ?? check?.(text)} />
);

interface NumberProps extends Shared {
  value: number | null;
  onChange: (value: number | null) => void;
  min?: number;
  max?: number;
  whole?: boolean;
  check?: (value: number) => string | undefined;
}

export function NumberField({ value, onChange, min = 0, max, whole, check, ...rest }: NumberProps) {
  const onCommit = (text: string) => {
    // A comma before three digits groups thousands; any other is a decimal mark.
    const plain = text.replace(/[\s%$]|(?<=[1-9]\d{0,2}),(?=\d{3}(\D|$))/g, '').replace(',', '.');
    const number = /^-?(\d+\.?\d*|\.\d+)k?$/i.test(plain) ? Number(plain.replace(/k/i, 'e3')) : NaN;
    const fits =
      number >= min && number <= (max ?? Number.MAX_SAFE_INTEGER) && (!whole || Number.isInteger(number));
    if (text && !fits)
      return `Type a ${whole ? 'whole ' : ''}number, ${max === undefined ? (min < 0 ? 'such as 74.4' : `${min} or more`) : `from ${min} to ${max}`}.`;
    const problem = text ? check?.(number) : undefined;
    if (!problem) onChange(text ? number : null);
    return problem;
  };
  return <CommitField {...rest} numeric value={value === null ? '' : String(value)} onCommit={onCommit} />;
}

/** Each value with its words. A list keeps its order whatever the values are. */
type Options<T extends string> = readonly (readonly [T, string])[] | Record<T, string>;

const listed = <T extends string>(options: Options<T>) =>
  (Array.isArray(options) ? options : Object.entries(options)) as [T, string][];

interface SelectProps<T extends string> extends Pick<Shared, 'label' | 'layout'> {
  value: T | null;
  options: Options<T>;
  /** The label of the option that stands for null. Without it there is no such option. */
  none?: string;
  onChange: (value: T | null) => void;
}

export function SelectField<T extends string>({
  label,
  layout = 'stacked',
  value,
  options,
  none,
  onChange,
}: SelectProps<T>) {
  const id = useId();
  return (
    <div className={`field ${layout}`}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value ?? ''}
        onChange={(event) =>
          onChange(listed(options).find(([option]) => option === event.target.value)?.[0] ?? null)
        }
      >
        {none !== undefined && <option value="">{none}</option>}
        {listed(options).map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  children: ReactNode;
}

export function CheckField({ checked, onChange, disabled, children }: CheckProps) {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface SwitchProps<T extends string> {
  label: string;
  value: T;
  options: Options<T>;
  onChange: (value: T) => void;
}

export function Switch<T extends string>({ label, value, options, onChange }: SwitchProps<T>) {
  return (
    <div className="switch" role="group" aria-label={label}>
      {listed(options).map(([option, words]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {words}
        </button>
      ))}
    </div>
  );
}

export const CountField = (props: NumberProps) => <NumberField whole min={1} {...props} />;

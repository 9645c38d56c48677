import { useId } from 'react';
import { useDraftBox } from '../../components/draft';

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (command: string) => void;
}

/** A shell command, shown whole however long it is. It takes effect on Enter or on leaving the box. */
export function CommandField({ label, placeholder, value, onChange }: Props) {
  const id = useId();
  const box = useDraftBox(value, (text) => text.trim() !== value && onChange(text.trim()));
  return (
    <div className="field stacked command">
      <label htmlFor={id}>{label}</label>
      <textarea
        {...box}
        id={id}
        rows={1}
        spellCheck={false}
        placeholder={placeholder}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey) return;
          event.preventDefault();
          box.onBlur();
        }}
      />
    </div>
  );
}

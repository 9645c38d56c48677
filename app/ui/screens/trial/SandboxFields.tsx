import { useState } from 'react';
import { HOST_NAME, type Running, VARIABLE_NAME } from '../../../trial/agents/run-config';
import { CheckField, TextField } from '../../components/fields';
import { editRunning } from '../../store/draft-plan';
import { CommandField } from './CommandField';

interface ListProps {
  label: string;
  example: string;
  /** What each item must match. */
  pattern: RegExp;
  /** What to type, for an item that does not match. It never repeats the item, which may hold a key. */
  remedy: string;
  value: string[] | undefined;
  onChange: (value: string[] | undefined) => void;
}

const itemsIn = (text: string | null) => [
  ...new Set((text ?? '').split(',').flatMap((item) => item.trim() || [])),
];

/** An empty list is left out of the plan, as it is in one that never had it. */
function ListField({ label, example, pattern, remedy, value, onChange }: ListProps) {
  return (
    <TextField
      label={label}
      placeholder={`Such as ${example}`}
      value={value?.join(', ') ?? null}
      check={(text) =>
        itemsIn(text).every((item) => pattern.test(item))
          ? undefined
          : `${remedy}, with commas between them, such as ${example}.`
      }
      onChange={(text) => onChange(itemsIn(text).length > 0 ? itemsIn(text) : undefined)}
    />
  );
}

/** What the plan lets through its sandbox, and the wrapper that may take the sandbox's place. */
export function SandboxFields({ running }: { running: Running }) {
  const { passEnv, allowHosts, allowPaths, openNetwork = false, wrapper } = running;
  const isOpened = openNetwork || [passEnv, allowHosts, allowPaths].some((list) => list?.length);
  const [wasOpened] = useState(isOpened);
  const [hadWrapper] = useState(wrapper !== '');
  return (
    <>
      <details open={wasOpened}>
        <summary>What the sandbox lets through{isOpened && ': changed'}</summary>
        <div className="stack sandbox-fields">
          <ListField
            label="Variables to let through"
            example="DATABASE_URL, NPM_TOKEN"
            pattern={VARIABLE_NAME}
            remedy="Type names without their values"
            value={passEnv}
            onChange={(list) => editRunning({ passEnv: list })}
          />
          <ListField
            label="Hosts that agents may reach, besides their provider"
            example="*.example.com, 127.0.0.1:8080"
            pattern={HOST_NAME}
            remedy="Type hosts without https:// or a path"
            value={allowHosts}
            onChange={(list) => editRunning({ allowHosts: list })}
          />
          <ListField
            label="Hidden paths that may be read"
            example="~/.npmrc"
            pattern={/^~?\//}
            remedy="Type paths that start with / or ~/"
            value={allowPaths}
            onChange={(list) => editRunning({ allowPaths: list })}
          />
          <CheckField checked={openNetwork} onChange={(on) => editRunning({ openNetwork: on || undefined })}>
            Let grading reach the network
          </CheckField>
        </div>
      </details>
      <details open={hadWrapper}>
        <summary>Use a container instead{wrapper && ': on'}</summary>
        <CommandField
          label="Wrapper, put before every command"
          placeholder={'docker run --rm -i -v "$PWD:$PWD" -w "$PWD" IMAGE'}
          value={wrapper}
          onChange={(text) => editRunning({ wrapper: text })}
        />
      </details>
    </>
  );
}

import { useState } from 'react';
import { plural } from '../../../core/base';
import type { Model, ModelIndex, NameChoices } from '../../../core/names';
import {
  mergeNames,
  ownSpelling,
  refuseMatch,
  removeMerge,
  removeRefusal,
  removeSplit,
  separateName,
} from '../../../report/edits/names';
import { Button, LinkButton } from '../../components/Button';
import { TextField } from '../../components/fields';
import { Card } from '../../components/layout';
import { Modal } from '../../components/Modal';
import { store } from '../../store/store';

const FIRST_DOUBTS = 4;

/** Asks about names that may be one model. If the user has named models, it asks only about those. */
export function DoubtfulMatches({ index, named }: { index: ModelIndex; named: readonly string[] }) {
  const [all, setAll] = useState(false);
  const doubts = index
    .doubts()
    .filter(
      ({ a, b }) => named.length === 0 || [a, b].some((name) => named.includes(index.modelOf(name).label)),
    );
  if (doubts.length === 0) return null;
  return (
    <Card label="Possible matches" title="Are these one model?">
      <p className="muted">They are kept apart until you say so: a wrong merge is worse than a missed one.</p>
      <ul>
        {doubts.slice(0, all ? undefined : FIRST_DOUBTS).map(({ a, b, reason }) => (
          <li key={`${a} ${b}`} className="toolbar ruled">
            <p className="grow">
              <strong>{a}</strong> and <strong>{b}</strong> <span className="muted">{reason}</span>
            </p>
            <Button onClick={() => store().edit(mergeNames, a, b)}>One model</Button>
            <Button onClick={() => store().edit(refuseMatch, a, b)}>Two</Button>
          </li>
        ))}
      </ul>
      {!all && doubts.length > FIRST_DOUBTS && (
        <LinkButton onClick={() => setAll(true)}>Show the other {doubts.length - FIRST_DOUBTS}</LinkButton>
      )}
    </Card>
  );
}

/** Every merge, split and refused match, each with a way to take it back. */
export function NameChoiceList({ choices: { merges, splits, refused } }: { choices: NameChoices }) {
  const lines = [
    ...merges.map(([a, b]) => ({
      text: `${a} and ${b} are one model.`,
      remove: () => store().edit(removeMerge, a, b),
    })),
    ...splits.map((name) => ({
      text: `${name} is a model of its own.`,
      remove: () => store().edit(removeSplit, name),
    })),
    ...refused.map(([a, b]) => ({
      text: `${a} and ${b} are two models.`,
      remove: () => store().edit(removeRefusal, a, b),
    })),
  ];
  if (lines.length === 0) return null;
  return (
    <Card title="Your merges and splits">
      <ul>
        {lines.map(({ text, remove }, at) => (
          <li key={`${at} ${text}`} className="toolbar ruled">
            <p className="grow">{text}</p>
            <LinkButton aria-label={`Remove: ${text}`} onClick={remove}>
              Remove
            </LinkButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}

interface NamesDialogProps {
  model: Model;
  index: ModelIndex;
  labels: readonly string[];
  onClose: () => void;
}

export function NamesDialog({ model, index, labels, onClose }: NamesDialogProps) {
  const own = ownSpelling(model);
  // The user may type any usual spelling; the merge is recorded against one that a board uses.
  const spellingOf = (typed: string) => index.find(typed)?.names[0];
  const join = (typed: string | null) => {
    const other = typed && spellingOf(typed);
    if (other) store().edit(mergeNames, own, other);
  };
  return (
    <Modal
      title={model.label}
      description={`${plural(model.names.length, 'spelling counts', 'spellings count')} as this model. Each change is listed on this screen, where you can remove it.`}
      onClose={onClose}
    >
      <ul>
        {model.names.map((name) => (
          <li key={name} className="toolbar ruled">
            <span className="grow">{name}</span>
            {model.names.length > 1 && name !== own && (
              <LinkButton
                aria-label={`${name} is another model`}
                onClick={() => store().edit(separateName, name, own)}
              >
                Another model
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
      <TextField
        label="Add another name for it"
        placeholder="A name on a board, then Enter"
        suggestions={() => labels}
        value={null}
        check={(typed) => (spellingOf(typed) ? undefined : 'No loaded board has that name.')}
        onChange={join}
      />
    </Modal>
  );
}

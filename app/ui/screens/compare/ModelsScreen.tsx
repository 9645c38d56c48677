import { useMemo, useState } from 'react';
import { capitalise, compareText, listOf, plural } from '../../../core/base';
import { contextOf, modelIndexOf } from '../../../core/method/rule/context';
import { libraryBoardsWith } from '../../../core/method/rule/known-models';
import { yourModels } from '../../../core/words/board-verdict';
import type { WordedBoard } from '../../../core/words/worded-board';
import { removeOption, setOptionInUse } from '../../../report/edits/lineup';
import { setSeats } from '../../../report/edits/money';
import { ownSpelling } from '../../../report/edits/names';
import { Button, LinkButton } from '../../components/Button';
import { NumberField, TextField } from '../../components/fields';
import { Card, Headline } from '../../components/layout';
import { Mark } from '../../components/Mark';
import { addLibraryBoards, missingLibraryBoards, useLibrary } from '../../store/library';
import { store, useResults, useStore } from '../../store/store';
import { AgentField, OptionFields, SpendField } from '../shared/OptionFields';
import { Threshold } from '../shared/Threshold';
import { DoubtfulMatches, NameChoiceList, NamesDialog } from './Names';

interface WhereaboutsProps {
  model: string;
  boards: readonly WordedBoard[];
  near: string[];
  /** Whether the screen asks further down if they are one model. */
  isOffered: boolean;
}

function Whereabouts({ model, boards, near, isOffered }: WhereaboutsProps) {
  const on = boards.filter(({ coverage }) => !coverage?.absent.includes(model)).map(({ name }) => name);
  if (boards.length === 0) return null;
  const inLibrary = on.length > 0 ? [] : libraryBoardsWith(model);
  return on.length > 0 ? (
    <span className="muted">
      On {on.length > 2 && on.length === boards.length ? 'every board' : listOf(on, 4)}
    </span>
  ) : (
    <Mark kind="caution">
      {near.length > 0
        ? `It may be ${listOf(near, 4, 'or')}. ${isOffered ? 'Say which below.' : 'Add the one that you mean.'}`
        : inLibrary.length > 0
          ? `On no loaded board. The library has it on ${listOf(inLibrary, 3)}.`
          : 'On no loaded board.'}
    </Mark>
  );
}

export function ModelsScreen() {
  const report = useStore((state) => state.report);
  const { boards } = useResults();
  const index = modelIndexOf(report);
  const { named, options, today, lookalikes, respellings } = contextOf(report).roster;
  const labels = useMemo(() => index.models.map(({ label }) => label).sort(compareText), [index]);
  const [inspected, inspect] = useState<string | null>(null);
  const lacking = boards.filter(
    ({ coverage }) => coverage && coverage.absent.length + coverage.leftOut.length > 0,
  );
  const more = missingLibraryBoards(report, useLibrary());
  return (
    <div className="screen">
      <Headline
        title={
          named.length > 0
            ? `Every board is judged on ${yourModels(named.length)}`
            : 'Which models are you considering?'
        }
      >
        Any usual spelling will do. Add an effort or an agent where it matters: “GPT-5.6 Sol (high) in Codex”.
        If you buy seats, give that option’s flat price a month.
      </Headline>
      <section className="card stack" aria-label="Your options">
        <div className="form">
          <OptionFields />
          <AgentField label="Your agent" />
          <SpendField />
        </div>
        <ul>
          {options.map((option) => (
            <li key={option.name} className="toolbar ruled" aria-label={option.name}>
              <p className="grow">
                <strong>{option.name}</strong>{' '}
                <Whereabouts
                  model={option.model}
                  boards={boards}
                  near={lookalikes(option.model)}
                  isOffered={respellings(option.model).length > 0}
                />
              </p>
              <NumberField
                layout="bare"
                label={`A flat price for ${option.name}, in dollars a month`}
                placeholder="flat price"
                value={report.costing.seats.find((seat) => seat.option === option.name)?.monthly ?? null}
                onChange={(dollars) => store().edit(setSeats, option.name, dollars)}
              />
              <button
                className="pill"
                aria-pressed={option === today}
                onClick={() => store().edit(setOptionInUse, option === today ? null : option.name)}
              >
                in use
              </button>
              <LinkButton onClick={() => inspect(option.model)}>Edit names…</LinkButton>
              <LinkButton onClick={() => store().edit(removeOption, option.name)}>Remove</LinkButton>
            </li>
          ))}
        </ul>
        {today && <Threshold name="worthwhileSaving" />}
        {named.length > 0 && more.length > 0 && (
          <div className="toolbar">
            <p className="grow muted">
              Also in the library with your options:{' '}
              {listOf(
                more.map(({ name }) => name),
                5,
              )}
              .
            </p>
            <Button onClick={() => void addLibraryBoards(more)}>Add {plural(more.length, 'board')}</Button>
          </div>
        )}
      </section>
      {lacking.length > 0 && (
        <Card title="What the boards lack">
          {lacking.map(({ id, name, coverage }) => (
            <p key={id}>
              <strong>{name}</strong> {capitalise(coverage?.sentence ?? '')}
            </p>
          ))}
        </Card>
      )}
      <DoubtfulMatches index={index} named={named} />
      <NameChoiceList choices={report.lineup} />
      {labels.length > 0 && (
        <section className="card stack" aria-label="Merge or split names">
          <TextField
            label="To merge or split the names of any model"
            placeholder="Its name, then Enter"
            suggestions={() => labels}
            value={null}
            check={(typed) => (index.find(typed) ? undefined : 'No loaded board has that name.')}
            onChange={(typed) => {
              const model = typed && index.find(typed);
              if (model) inspect(ownSpelling(model));
            }}
          />
        </section>
      )}
      {inspected !== null && (
        <NamesDialog
          model={index.modelOf(inspected)}
          index={index}
          labels={labels}
          onClose={() => inspect(null)}
        />
      )}
    </div>
  );
}

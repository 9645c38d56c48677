import { useMemo, useState } from 'react';
import { capitalise, formatDay, listOf } from '../../../core/base';
import { addressOf, findBenchmark, valueOf } from '../../../core/catalog';
import { rankCatalog, type RankedBenchmark } from '../../../core/method/library/ranking';
import type { CatalogFit } from '../../../core/method/rule/best-fits';
import { contextOf } from '../../../core/method/rule/context';
import { entriesOf } from '../../../core/model/inputs';
import type { LibraryEntry } from '../../../core/model/library';
import { wordCheck, wordQuestion } from '../../../core/words/board-questions';
import { useLinesToDraw } from '../../components/after-paint';
import { Button } from '../../components/Button';
import { CheckField } from '../../components/fields';
import { Mark } from '../../components/Mark';
import { findBenchmarkBoard } from '../../store/commands';
import { getBoard } from '../../store/importing';
import { addLibraryBoards, useLibrary } from '../../store/library';
import { useStore } from '../../store/store';
import { LibraryNotices, UpdateButton } from '../shared/LibraryUpdate';

function Fit({ fit: { facts, shape } }: { fit: CatalogFit }) {
  if (valueOf(facts.instrument) === 'usage') return <Mark kind="prior">Usage, not results</Mark>;
  if (shape.result === 'pass') return <Mark kind="pass">Shaped like your work</Mark>;
  const decisive = shape.checks.find(({ result }) => result === shape.result);
  return (
    <Mark kind={shape.result === 'fail' ? 'prior' : 'unknown'}>
      {capitalise((decisive && wordCheck(decisive).tag) ?? '')}
    </Mark>
  );
}

/** A board that lacks the options is never offered as a good fit. */
function Merit({ fit, options, hasWork }: { fit: RankedBenchmark; options: string[]; hasWork: boolean }) {
  const has = options.length > 0 ? fit.has : null;
  if (has?.length === 0)
    return <Mark kind="prior">{options.length > 1 ? 'Has none of your options' : 'Lacks your model'}</Mark>;
  return (
    <>
      {options.length > 0 && (
        <span className={has ? 'nav-line' : 'nav-line muted'}>
          {!has
            ? 'Its models are not known'
            : has.length < options.length
              ? `Has ${listOf(has, 3)}`
              : options.length > 1
                ? 'Has all your options'
                : 'Has your model'}
        </span>
      )}
      {hasWork && <Fit fit={fit} />}
    </>
  );
}

async function addAndOpen(entry: LibraryEntry): Promise<void> {
  await addLibraryBoards([entry]);
  findBenchmarkBoard(entry.benchmark);
}

function Offer({ fit: { facts, entry }, added }: { fit: RankedBenchmark; added: boolean }) {
  const address = addressOf(facts.id);
  if (entry)
    return (
      <Button
        onClick={() => {
          if (added) findBenchmarkBoard(facts.id);
          else void addAndOpen(entry);
        }}
      >
        {added ? 'Open' : 'Add'}
      </Button>
    );
  if (!address) return <p className="small muted">No public download. Paste its table above.</p>;
  return (
    <Button title={`From ${address.url}`} onClick={() => getBoard(address.url, facts.id)}>
      Get latest
    </Button>
  );
}

export function CatalogList({ benchmark }: { benchmark?: string }) {
  const report = useStore((state) => state.report);
  const library = useLibrary();
  const { work } = contextOf(report);
  const { options, ranked } = useMemo(() => rankCatalog(report, library), [report, library]);
  const [search, setSearch] = useState(findBenchmark(benchmark ?? '')?.name ?? '');
  const [onlyPublic, setOnlyPublic] = useState(false);
  const listed = ranked.filter(
    ({ facts, entry }) =>
      facts.name.toLowerCase().includes(search.trim().toLowerCase()) &&
      (!onlyPublic || (entry ?? addressOf(facts.id))),
  );
  const lines = listed.slice(0, useLinesToDraw(52));
  const order =
    options.length > 0 ? ', most of your options first' : work ? `, best fit to ${work.name} first` : '';
  return (
    <section className="card stack" aria-label="The catalog">
      <div className="toolbar">
        <h2 className="grow">The catalog{order}</h2>
        <CheckField checked={onlyPublic} onChange={setOnlyPublic}>
          In the library or with a download
        </CheckField>
        <input
          type="search"
          aria-label="Search the catalog"
          placeholder="Search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <UpdateButton />
      </div>
      <LibraryNotices />
      {listed.length === 0 && (
        <p className="muted">
          No benchmark in the catalog has that name. Any table can still be added above.
        </p>
      )}
      <ul>
        {lines.map((fit) => {
          const { id, name } = fit.facts;
          const added = entriesOf(report).some(({ facts }) => facts.id === id);
          return (
            <li key={id} className="catalog-line" aria-label={name}>
              <div>
                <strong>{name}</strong> {added && <span className="pill">added</span>}{' '}
                {fit.entry && (
                  <span className="small muted">
                    In the library, {formatDay(fit.entry.date)}
                    {fit.entry.secondHand && ', second-hand'}
                  </span>
                )}
                <p className="small muted">{wordQuestion(fit.shape).summary}</p>
              </div>
              <p>
                <Merit fit={fit} options={options} hasWork={work !== null} />
              </p>
              <Offer fit={fit} added={added} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

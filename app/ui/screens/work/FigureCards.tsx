import { type ReactNode, useState } from 'react';
import { formatShare, listOf, type SizeMix } from '../../../core/base';
import { UNKNOWN_BENCHMARK } from '../../../core/catalog';
import { languagesIn, mixesOf } from '../../../core/method/rule/mixes';
import { Convention, type Corrections, type Profile, type WorkShape } from '../../../core/profile';
import { wordMixes } from '../../../core/words/board';
import { CONVENTION_WORDS } from '../../../core/words/work';
import { correctProfile } from '../../../report/edits/profile';
import { MixTable } from '../../charts/MixTable';
import { LinkButton } from '../../components/Button';
import { CheckField, NumberField } from '../../components/fields';
import { LanguageFields, SizeFields } from '../../components/mix-fields';
import { store, useStore } from '../../store/store';

const correct = (change: Partial<Corrections>) => store().edit(correctProfile, change);

const percent = (share: number) => Math.round(share * 1000) / 10;

interface CardProps {
  title: string;
  corrects: keyof Corrections;
  editor: ReactNode;
  children: ReactNode;
}

function FigureCard({ title, corrects, editor, children }: CardProps) {
  const profile = useStore((state) => state.report.profile);
  const scanned = profile.scans.length > 0;
  const [editing, setEditing] = useState(!scanned);
  const corrected = scanned && profile.corrections[corrects] !== null;
  return (
    <section className="card stack" aria-label={title}>
      <div className="toolbar">
        <h2 className="grow">
          {title} {corrected && <span className="pill">corrected by hand</span>}
        </h2>
        {corrected && <LinkButton onClick={() => correct({ [corrects]: null })}>Reset</LinkButton>}
        <LinkButton aria-expanded={editing} onClick={() => setEditing(!editing)}>
          {editing ? 'Done' : 'Edit'}
        </LinkButton>
      </div>
      {children}
      {editing && editor}
      {editing && (corrects === 'languages' || corrects === 'sizes') && (
        <p className="small muted">Type counts or percentages: only their proportions matter.</p>
      )}
    </section>
  );
}

function ConventionFields({ conventions }: { conventions: readonly Convention[] }) {
  return Convention.shape.kind.options.map((kind) => (
    <CheckField
      key={kind}
      checked={conventions.some((each) => each.kind === kind)}
      onChange={(checked) =>
        correct({
          conventions: checked
            ? [...conventions, { kind, name: CONVENTION_WORDS[kind].any }]
            : conventions.filter((each) => each.kind !== kind),
        })
      }
    >
      {CONVENTION_WORDS[kind].heading}
    </CheckField>
  ));
}

function ConventionList({ conventions }: { conventions: readonly Convention[] }) {
  if (conventions.length === 0) return <p className="muted">None found.</p>;
  return Convention.shape.kind.options.map((kind) => {
    const names = conventions.filter((each) => each.kind === kind).map(({ name }) => name);
    return (
      names.length > 0 && (
        <p key={kind}>
          <span className="muted">{CONVENTION_WORDS[kind].heading}:</span> {listOf(names)}
        </p>
      )
    );
  });
}

const UNKNOWN = <p className="muted">Unknown.</p>;

export function FigureCards({ profile, work }: { profile: Profile; work: WorkShape }) {
  const { languages, sizes, withTests, conventions } = work;
  const languageLines = languagesIn(languages ?? {}).map((label) => ({
    label,
    yours: languages?.[label] ?? 0,
    board: null,
  }));
  const typedLanguages =
    profile.corrections.languages ??
    Object.fromEntries(languageLines.map(({ label, yours }) => [label, percent(yours)]));
  const typedSizes = profile.corrections.sizes ?? (sizes?.map(percent) as SizeMix | undefined) ?? null;
  return (
    <div className="figures">
      <FigureCard
        title="Languages"
        corrects="languages"
        editor={<LanguageFields value={typedLanguages} onChange={(value) => correct({ languages: value })} />}
      >
        {languages ? (
          <MixTable
            heading={work.languagesFrom === 'bytes' ? 'By bytes of source' : 'Main language'}
            lines={languageLines}
          />
        ) : (
          UNKNOWN
        )}
      </FigureCard>
      <FigureCard
        title="Change sizes"
        corrects="sizes"
        editor={<SizeFields value={typedSizes} onChange={(value) => correct({ sizes: value })} />}
      >
        {sizes ? (
          <MixTable heading="Source lines" lines={wordMixes(mixesOf(UNKNOWN_BENCHMARK, work)).sizes} />
        ) : (
          UNKNOWN
        )}
      </FigureCard>
      <FigureCard
        title="Tests"
        corrects="withTests"
        editor={
          <NumberField
            layout="inline"
            label="Changes that come with tests"
            suffix="%"
            max={100}
            value={withTests === null ? null : percent(withTests)}
            onChange={(value) => correct({ withTests: value === null ? null : value / 100 })}
          />
        }
      >
        {withTests === null ? (
          UNKNOWN
        ) : (
          <p>
            <strong className="large">{formatShare(withTests)}</strong> of changes come with tests.
          </p>
        )}
      </FigureCard>
      <FigureCard
        title="Conventions"
        corrects="conventions"
        editor={<ConventionFields conventions={conventions ?? []} />}
      >
        {conventions ? <ConventionList conventions={conventions} /> : UNKNOWN}
      </FigureCard>
    </div>
  );
}

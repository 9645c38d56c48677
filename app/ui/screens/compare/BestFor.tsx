import { useMemo } from 'react';
import { wholeBoards } from '../../../core/method/compare/whole-board';
import { languagesOn } from '../../../core/method/parts/best-for';
import { languageAsked, languagePage } from '../../../report/brief/language-section';
import { askBestFor } from '../../../report/edits/settings';
import type { Report } from '../../../report/model/report';
import { SelectField } from '../../components/fields';
import { Headline } from '../../components/layout';
import { RenderIncrementally } from '../../components/RenderIncrementally';
import { store } from '../../store/store';
import { BlockCard } from '../shared/BlockCard';

export function BestFor({ report }: { report: Report }) {
  const language = languageAsked(report);
  const known = useMemo(() => languagesOn(wholeBoards(report)), [report]);
  const page = useMemo(() => (language === null ? null : languagePage(report, language)), [report, language]);
  const offered = [...new Set([...known, ...(language === null ? [] : [language])])];
  const untitled =
    known.length > 0 ? 'Choose a language' : 'No board here says what languages its tasks are in';
  return (
    <>
      <Headline live title={page?.title ?? untitled}>
        {page?.lede}
      </Headline>
      {offered.length > 0 && (
        <SelectField
          layout="inline"
          label="Which is best for"
          none={language === null ? 'Choose…' : undefined}
          options={offered.map((name) => [name, name] as const)}
          value={language}
          onChange={(name) => store().edit(askBestFor, name)}
        />
      )}
      {page && (
        <RenderIncrementally key={language}>
          {page.boards.map(({ name, blocks }) => (
            <BlockCard key={name} title={name} blocks={blocks} />
          ))}
          {page.others.length > 0 && (
            <BlockCard title="Other boards" blocks={[{ type: 'list', items: page.others }]} />
          )}
        </RenderIncrementally>
      )}
    </>
  );
}

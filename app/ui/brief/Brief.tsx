import { Fragment, useMemo } from 'react';
import { formatDay } from '../../core/base';
import type { Section } from '../../report/brief/blocks';
import { aboutBoards, type Memo, memoOf } from '../../report/brief/memo';
import type { ShownReport } from '../../report/results/saved';
import { DecisionTable } from '../charts/DecisionTable';
import { Caution } from '../components/Mark';
import { RenderIncrementally, useItemsInView } from '../components/RenderIncrementally';
import { Blocks } from './Blocks';

/** The room that the table needs besides its boards, and for each board, in pixels. */
const FIXED_WIDTH = 380;
const BOARD_WIDTH = 140;
/** With more options than this, or more letters from the author, page 1 may run over its sheet of paper. */
const OPTIONS_A_SHEET = 5;
const LETTERS_A_SHEET = 500;

interface Props {
  saved: ShownReport;
  width: number;
  appendix: boolean;
  /** Whether sections that are out of view may be drawn later. An export needs them all at once. */
  inTurn?: boolean;
}

/** About the least height of a line of the table, and of all that stands above its first. */
const LEAST_LINE_HEIGHT = 30;
const HEADS_HEIGHT = 70;

function Options({ page, width }: { page: Memo['page']; width: number }) {
  const lines = useItemsInView(page.lines, HEADS_HEIGHT, LEAST_LINE_HEIGHT);
  return (
    <div className="sideways" tabIndex={0}>
      <h2>How the options compare</h2>
      <p className="muted about-boards">{aboutBoards(page)}</p>
      <DecisionTable
        page={{ ...page, lines }}
        most={Math.max(2, Math.floor((width - FIXED_WIDTH) / BOARD_WIDTH))}
      />
    </div>
  );
}

function FirstPage({
  memo,
  name,
  width,
  inTurn,
}: Pick<Props, 'width' | 'inTurn'> & { memo: Memo; name: string }) {
  const Parts = inTurn ? RenderIncrementally : Fragment;
  const { page, warning, notes, request, author, trust } = memo;
  const letters = author.reduce((sum, { text }) => sum + text.length, 0);
  const howFar = trust && <Part section={trust} width={width} className="trust" />;
  const isCrowded = page.lines.length > OPTIONS_A_SHEET || letters > LETTERS_A_SHEET;
  return (
    <div className={`first-page${isCrowded ? ' crowded' : page.hasChart ? '' : ' short'}`}>
      {warning && <Caution className="caution">{warning}</Caution>}
      <header>
        <p className="topic">
          {[name, page.byline, `review by ${formatDay(memo.reviewBy)}`].filter(Boolean).join(' · ')}
        </p>
        <h1>{page.title}</h1>
      </header>
      <p className="lead">{page.paragraph}</p>
      {request.length > 0 && (
        <dl className="request">
          {request.map(({ heading, lines }) => (
            <div key={heading}>
              <dt>{heading}</dt>
              {lines.map((line) => (
                <dd key={line}>{line}</dd>
              ))}
            </div>
          ))}
        </dl>
      )}
      <Blocks blocks={[...author, ...notes]} width={width} />
      {/* A long chart may run on to page 2, and must not take this with it. */}
      {isCrowded && howFar}
      <Parts>
        {page.hasChart && <Options page={page} width={width} />}
        {!isCrowded && howFar}
      </Parts>
    </div>
  );
}

export function Part({ section, width, className }: { section: Section; width: number; className: string }) {
  const { topic, title, blocks } = section;
  return (
    <section className={className}>
      <header>
        {title && <p className="topic">{topic}</p>}
        <h2>{title || topic}</h2>
      </header>
      <Blocks blocks={blocks} width={width} />
    </section>
  );
}

/** The memo as a page. It uses no store, so that an export can draw it too. */
export function Brief({ saved, width, appendix, inTurn }: Props) {
  const memo = useMemo(() => memoOf(saved, { appendix }), [saved, appendix]);
  const Sections = inTurn ? RenderIncrementally : Fragment;
  return (
    <article className="brief">
      <FirstPage memo={memo} name={saved.report.title.trim()} width={width} inTurn={inTurn} />
      <Sections>
        {memo.background.map((section) => (
          <Part key={section.topic} section={section} width={width} className="background" />
        ))}
        {memo.appendix.length > 0 && <h2 className="appendix-title">Appendix</h2>}
        {memo.appendix.map((section, index) => (
          <Part
            key={index}
            section={section}
            width={width}
            className={section.appendix ? 'appendix' : 'evidence'}
          />
        ))}
      </Sections>
    </article>
  );
}

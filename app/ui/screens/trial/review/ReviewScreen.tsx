import { type ReactNode, useEffect, useState } from 'react';
import { groupBy, plural } from '../../../../core/base';
import { mergeBlocks } from '../../../../report/brief/review-blocks';
import { judgementsOf } from '../../../../trial/results/review';
import { TASKS_AT_A_TIME } from '../../../../trial/review/view';
import { REVIEW_TITLE, timeWords } from '../../../../trial/words/review';
import { Button } from '../../../components/Button';
import { ColumnHeads } from '../../../components/DataTable';
import { HorizontalScroll } from '../../../components/HorizontalScroll';
import { Card, Headline } from '../../../components/layout';
import { Fault, Mark } from '../../../components/Mark';
import { desktop } from '../../../store/desktop';
import { type Asking, closeReview, openReview, type Opened } from '../../../store/review';
import { useSnapshot } from '../../../store/store';
import '../../../styles/review.css';
import { BlockCard } from '../../shared/BlockCard';
import { OpenReview } from './OpenReview';

interface PageProps {
  title: string;
  text: string;
  actions?: ReactNode;
  children?: ReactNode;
}

function Page({ title, text, actions, children }: PageProps) {
  return (
    <main className="review ended">
      <Headline title={title}>{text}</Headline>
      <div className="buttons">
        <Button autoFocus onClick={closeReview}>
          Back to the results
        </Button>
        {actions}
      </div>
      {children}
    </main>
  );
}

function Judgements() {
  const { report, results } = useSnapshot();
  const judgements = judgementsOf(report.trial);
  const names = results.trial?.review?.map(({ name }) => name) ?? [];
  const titles = new Map(report.trial.plan?.tasks.map(({ id, details }) => [id, details?.title]));
  return (
    <>
      {results.trial && <BlockCard title="Each option" blocks={mergeBlocks(results.trial).slice(1)} />}
      <Card title="Who wrote each patch">
        <HorizontalScroll>
          <table>
            <thead>
              <tr>
                <ColumnHeads titles={['Task', ...names]} />
              </tr>
            </thead>
            <tbody>
              {[...groupBy(judgements, ({ task }) => task)].map(([task, own]) => (
                <tr key={task}>
                  <th scope="row">
                    {task} <span className="muted">{titles.get(task)}</span>
                  </th>
                  {names.map((name) => {
                    const found = own.find(({ candidate }) => candidate === name);
                    return (
                      <td key={name} className="nowrap">
                        {found ? (
                          <>
                            <Mark kind={found.accepted ? 'pass' : 'fail'}>
                              {found.accepted ? 'Accepted' : 'Rejected'}
                            </Mark>
                            <span className="small muted">{timeWords(found.seconds / 60)}</span>
                          </>
                        ) : (
                          <span className="muted">No pass</span>
                        )}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </HorizontalScroll>
      </Card>
    </>
  );
}

/** It takes the whole window, so that nothing else that knows the options is on screen. `runs` is their source's hash. */
export function ReviewScreen({ runs }: { runs: string }) {
  const [asking, setAsking] = useState<Asking>({ chosen: [], withoutKept: false, more: false });
  const [answer, setAnswer] = useState<{ to: Asking; opened: Opened } | null>(null);
  useEffect(() => {
    let isWanted = true;
    void openReview(runs, asking).then((opened) => isWanted && setAnswer({ to: asking, opened }));
    return () => {
      isWanted = false;
    };
  }, [runs, asking]);
  const ask = (change: Partial<Asking>) => setAsking({ ...asking, ...change });
  const choose = async () => {
    const picked = await desktop().pick('runs-folder');
    if (picked.length > 0) ask({ chosen: [...picked, ...asking.chosen] });
  };
  const finder = (
    <Button primary onClick={() => void choose()}>
      Find the runs folder…
    </Button>
  );
  if (answer?.to !== asking) return <Page title={REVIEW_TITLE} text="Reading the patches…" />;

  const { opened } = answer;
  const refusal = asking.chosen[0] && <Fault>{asking.chosen[0].name} does not hold those runs.</Fault>;
  switch (opened.state) {
    case 'open':
      return (
        <OpenReview
          tasks={opened.tasks}
          folder={opened.folder}
          onFinished={() => ask({ more: false })}
          onFault={(message) => setAnswer({ to: asking, opened: { state: 'fault', message } })}
          onClose={closeReview}
        />
      );
    case 'done':
      return opened.judgements.length === 0 ? (
        <Page title="There is nothing to review" text="No patch in the runs folder passed its tests." />
      ) : (
        <Page
          title="The review is done"
          text={`It now stands beside the trial’s result.${opened.left === 0 ? ' No task with a passing patch is left.' : ''}`}
          actions={
            opened.left > 0 && (
              <Button onClick={() => ask({ more: true })}>
                Review {plural(Math.min(opened.left, TASKS_AT_A_TIME), 'more task')}
              </Button>
            )
          }
        >
          <Judgements />
        </Page>
      );
    case 'no-run':
      return (
        <Page
          title="Where is this trial’s runs folder?"
          text="A report holds no code. The patches are in the runs folder, with whoever ran the trial."
          actions={finder}
        >
          {refusal}
        </Page>
      );
    case 'no-kept-run':
      return (
        <Page
          title="Where is the earlier trial’s runs folder?"
          text="Today’s option was not run again, so its patches are in the folder of the trial that its runs were kept from."
          actions={
            <>
              {finder}
              {opened.mayGoOn && (
                <Button onClick={() => ask({ withoutKept: true })}>Review without them</Button>
              )}
            </>
          }
        />
      );
    case 'fault':
      return (
        <Page
          title="The review cannot go on"
          text="What was saved in the runs folder is unchanged."
          actions={<Button onClick={() => ask({})}>Try again</Button>}
        >
          <Fault>{opened.message}</Fault>
        </Page>
      );
  }
}

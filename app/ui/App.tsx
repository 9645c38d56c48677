import { lazy, Suspense } from 'react';
import { AddBoardScreen } from './screens/add/AddBoardScreen';
import { ImportDialog } from './screens/add/ImportDialog';
import { BoardScreen } from './screens/board/BoardScreen';
import { RefreshDialog } from './screens/board/RefreshDialog';
import { CompareScreen } from './screens/compare/CompareScreen';
import { ModelsScreen } from './screens/compare/ModelsScreen';
import { CostScreen } from './screens/cost/CostScreen';
import { DecisionScreen } from './screens/decision/DecisionScreen';
import { PairScreen } from './screens/pair/PairScreen';
import { Present } from './screens/report/Present';
import { ReportScreen } from './screens/report/ReportScreen';
import { RoundsScreen } from './screens/rounds/RoundsScreen';
import { SinceScreen } from './screens/rounds/SinceScreen';
import { UpdateDialog } from './screens/shared/LibraryUpdate';
import { StartScreen } from './screens/StartScreen';
import { SheetDialog } from './screens/trial/SheetDialog';
import { TrialScreen } from './screens/trial/TrialScreen';
import { WorkScreen } from './screens/work/WorkScreen';
import { DocumentBanner } from './shell/DocumentBanner';
import { DropZone } from './shell/DropZone';
import { OverlayBoundary } from './shell/OverlayBoundary';
import { ScreenBoundary } from './shell/ScreenBoundary';
import { Sidebar } from './shell/Sidebar';
import { Status } from './shell/Status';
import { closeReview } from './store/review';
import { store, useStore } from './store/store';
import type { Screen } from './store/view';

const ReviewScreen = lazy(async () => ({
  default: (await import('./screens/trial/review/ReviewScreen')).ReviewScreen,
}));

function CurrentScreen({ screen }: { screen: Exclude<Screen, { name: 'review' }> }) {
  switch (screen.name) {
    case 'start':
      return <StartScreen />;
    case 'decision':
      return <DecisionScreen />;
    case 'work':
      return <WorkScreen />;
    case 'add':
      return <AddBoardScreen benchmark={screen.benchmark} />;
    case 'models':
      return <ModelsScreen />;
    case 'compare':
      return <CompareScreen tab={screen.tab} />;
    case 'rounds':
      return <RoundsScreen round={screen.round} />;
    case 'since':
      return <SinceScreen round={screen.round} />;
    case 'pair':
      return <PairScreen keys={screen.keys} />;
    case 'cost':
      return <CostScreen />;
    case 'trial':
      return <TrialScreen tab={screen.tab} asked={screen.asked} />;
    case 'report':
      return <ReportScreen />;
    case 'board':
      return <BoardScreen id={screen.id} />;
  }
}

export function App() {
  const screen = useStore((state) => state.screen);
  const presenting = useStore((state) => state.presenting);
  const covered = useStore((state) => state.messages.some(({ kind }) => kind !== 'done'));
  if (presenting)
    return (
      <OverlayBoundary name="The slides" close={() => store().present(false)} retry={() => store().present()}>
        <Present />
      </OverlayBoundary>
    );
  if (screen.name === 'review')
    return (
      <OverlayBoundary name="The review" close={closeReview}>
        <Suspense>
          <ReviewScreen runs={screen.runs} />
        </Suspense>
        <Status />
      </OverlayBoundary>
    );
  const key = JSON.stringify(screen);
  return (
    <DropZone>
      <Sidebar />
      <main key={key} className={covered ? 'under-message' : undefined}>
        <ScreenBoundary>
          <DocumentBanner />
          <CurrentScreen screen={screen} />
        </ScreenBoundary>
      </main>
      <Status />
      <OverlayBoundary name="The preview" close={store().closeOffer}>
        <ImportDialog />
        <SheetDialog />
      </OverlayBoundary>
      <OverlayBoundary name="The list of changes" close={() => store().showRefresh(null)}>
        <RefreshDialog />
        <UpdateDialog />
      </OverlayBoundary>
    </DropZone>
  );
}

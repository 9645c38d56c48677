// All that a launch does not show. With the charts, it is over half of the window's code.
import { AddBoardScreen } from './screens/add/AddBoardScreen';
import { ImportDialog } from './screens/add/ImportDialog';
import { BoardScreen } from './screens/board/BoardScreen';
import { RefreshDialog } from './screens/board/RefreshDialog';
import { CompareScreen } from './screens/compare/CompareScreen';
import { ModelsScreen } from './screens/compare/ModelsScreen';
import { CostScreen } from './screens/cost/CostScreen';
import { PairScreen } from './screens/pair/PairScreen';
import { ReportScreen } from './screens/report/ReportScreen';
import { RoundsScreen } from './screens/rounds/RoundsScreen';
import { SinceScreen } from './screens/rounds/SinceScreen';
import { UpdateDialog } from './screens/shared/LibraryUpdate';
import { RecordDialog } from './screens/shared/RecordDialog';
import { SheetDialog } from './screens/trial/SheetDialog';
import { TrialScreen } from './screens/trial/TrialScreen';
import { WorkScreen } from './screens/work/WorkScreen';
import { OverlayBoundary } from './shell/OverlayBoundary';
import { store } from './store/store';
import type { Screen } from './store/view';

export { Present } from './screens/report/Present';
export { ReviewScreen } from './screens/trial/review/ReviewScreen';

export function LaterScreen({
  screen,
}: {
  screen: Exclude<Screen, { name: 'start' | 'decision' | 'review' }>;
}) {
  switch (screen.name) {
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

export const Dialogs = () => (
  <>
    <OverlayBoundary name="The preview" close={store().closeOffer}>
      <ImportDialog />
      <SheetDialog />
    </OverlayBoundary>
    <OverlayBoundary name="The list of changes" close={() => store().showRefresh(null)}>
      <RefreshDialog />
      <UpdateDialog />
    </OverlayBoundary>
    <OverlayBoundary name="The record of the decision" close={() => store().showRecording(false)}>
      <RecordDialog />
    </OverlayBoundary>
  </>
);

import { useEffect, useState } from 'react';
import type * as Later from './Later';
import { DecisionScreen } from './screens/decision/DecisionScreen';
import { StartScreen } from './screens/StartScreen';
import { DocumentBanner } from './shell/DocumentBanner';
import { DropZone } from './shell/DropZone';
import { OverlayBoundary } from './shell/OverlayBoundary';
import { ScreenBoundary } from './shell/ScreenBoundary';
import { Sidebar } from './shell/Sidebar';
import { Status } from './shell/Status';
import { closeReview } from './store/review';
import { store, useStore } from './store/store';

/** Long enough for the first screen to be painted, and too short for anyone to have left it. */
const LATER_MS = 200;

/** The other screens' code: loaded at once if it is needed, and else soon after the launch. */
function useLater(isNeeded: boolean) {
  const [later, setLater] = useState<typeof Later>();
  useEffect(() => {
    if (later) return undefined;
    const timer = setTimeout(() => void import('./Later').then(setLater), isNeeded ? 0 : LATER_MS);
    return () => clearTimeout(timer);
  }, [later, isNeeded]);
  return later;
}

export function App() {
  const screen = useStore((state) => state.screen);
  const presenting = useStore((state) => state.presenting);
  const covered = useStore((state) => state.messages.some(({ kind }) => kind !== 'done'));
  const isFirst = screen.name === 'start' || screen.name === 'decision';
  const later = useLater(presenting || !isFirst);
  if (presenting && later)
    return (
      <OverlayBoundary name="The slides" close={() => store().present(false)} retry={() => store().present()}>
        <later.Present />
      </OverlayBoundary>
    );
  if (screen.name === 'review')
    return (
      <OverlayBoundary name="The review" close={closeReview}>
        {later && <later.ReviewScreen runs={screen.runs} />}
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
          {screen.name === 'start' && <StartScreen />}
          {screen.name === 'decision' && <DecisionScreen />}
          {!isFirst && (later ? <later.LaterScreen screen={screen} /> : <div aria-busy="true" />)}
        </ScreenBoundary>
      </main>
      <Status />
      {later && <later.Dialogs />}
    </DropZone>
  );
}

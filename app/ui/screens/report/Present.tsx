import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { SLIDE_HEIGHT, SLIDE_WIDTHS } from '../../../report/brief/slide-parts';
import { appendixSlides, slidesOf } from '../../../report/brief/slides';
import { pageFor } from '../../../report/sharing/share';
import { SlideView } from '../../brief/SlideView';
import { Button } from '../../components/Button';
import { useScreenFocus } from '../../components/focus';
import { desktop } from '../../store/desktop';
import { roundOnScreen } from '../../store/exporting';
import { useSharing } from '../../store/sharing';
import { store, useSnapshot } from '../../store/store';

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ' ': 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -Infinity,
  End: Infinity,
};

const leave = () => store().present(false);

export function Present() {
  const live = useSnapshot();
  const saved = pageFor(useState(roundOnScreen)[0] ?? live, useSharing());
  const [room, setRoom] = useState({ width: innerWidth, height: innerHeight });
  // A slide is as wide as the screen's shape allows, so a narrow screen gets fewer columns, not smaller type.
  const fitting = Math.floor((SLIDE_HEIGHT * room.width) / room.height);
  const width = Math.max(SLIDE_WIDTHS.narrow, Math.min(SLIDE_WIDTHS.wide, fitting));
  const talk = useMemo(() => slidesOf(saved, width), [saved, width]);
  const appendix = useMemo(() => appendixSlides(saved, width), [saved, width]);
  const [page, setPage] = useState(0);
  const stage = useRef<HTMLDivElement>(null);
  const last = talk.length + appendix.length - 1;
  useScreenFocus('present');

  useEffect(() => {
    void desktop().setFullScreen(true);
    return () => void desktop().setFullScreen(false);
  }, []);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      // Space would also press the button that was last clicked.
      if (event.key === ' ') event.preventDefault();
      if (event.key === 'Escape') leave();
      if (step !== undefined) setPage((at) => Math.max(0, Math.min(last, at + step)));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [last]);

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      setRoom({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const slide = [...talk, ...appendix][Math.min(page, last)];
  const scale = Math.min(room.width / width, room.height / SLIDE_HEIGHT);
  const isAppendix = page >= talk.length;
  return (
    <main className={isAppendix ? 'present appendix' : 'present'}>
      <div ref={stage} className="stage" aria-live="polite">
        {slide && <SlideView key={page} slide={slide} width={width} scale={scale} />}
      </div>
      <footer className="toolbar">
        <Button disabled={page === 0} onClick={() => setPage(page - 1)}>
          ← Back
        </Button>
        <span className="muted number">
          {isAppendix
            ? `Appendix ${page + 1 - talk.length} of ${appendix.length}`
            : `${page + 1} of ${talk.length}`}
        </span>
        <Button disabled={page >= last} onClick={() => setPage(page + 1)}>
          {page === talk.length - 1 && page < last ? 'Appendix →' : 'Next →'}
        </Button>
        <Button onClick={leave}>Exit (Esc)</Button>
      </footer>
    </main>
  );
}

// An open review: where the reviewer is, what they have judged, and for how long they looked at each patch.
import { createStore, type StoreApi } from 'zustand';
import { isJudged, type Mark, type PlacedMark } from '../../../../trial/review/record';
import type { BlindTask } from '../../../../trial/review/view';

/** With no key, click or scroll for this long, the reviewer is taken to have left. */
const IDLE_MS = 120_000;

interface Place {
  task: number;
  patch: number;
}

export interface Session {
  /** By task, then by patch. */
  marks: Mark[][];
  task: number;
  /** Null once everything is judged, so that no patch is charged for the time before Finish. */
  patch: number | null;
  undos: (Place & Pick<Mark, 'accepted'>)[];
  go: (task: number, patch?: number) => void;
  /** To the next or previous patch, past the end of a task too. */
  step: (by: 1 | -1) => void;
  judge: (accepted: boolean) => void;
  undo: () => void;
  /** The reviewer did something, so the clock runs. */
  stir: () => void;
  /** Stops the clock until the next `stir`, and saves the time. */
  rest: () => void;
  saveTime: () => void;
  /** Saves the time, and then nothing more: a finished review refuses every change. */
  stop: () => void;
}

export function startSession(
  tasks: readonly BlindTask[],
  save: (mark: PlacedMark) => void,
  now: () => number,
): StoreApi<Session> {
  const places = tasks.flatMap(({ patches }, task) => patches.map((_, patch) => ({ task, patch })));
  const marks = tasks.map(({ patches }) => patches.map(({ accepted, seconds }) => ({ accepted, seconds })));
  const isOpen = (all: Mark[][], { task, patch }: Place) => all[task]?.[patch]?.accepted === null;
  let stirred: number | null = now();
  let counted = now();
  let unsavedMs = 0;
  let isStopped = false;

  function count() {
    if (stirred !== null) unsavedMs += Math.max(0, Math.min(now(), stirred + IDLE_MS) - counted);
    counted = now();
  }

  return createStore<Session>((set, get) => {
    const here = () => places.findIndex(({ task, patch }) => task === get().task && patch === get().patch);

    function write(place: Place | undefined, change: (mark: Mark) => Partial<Mark>) {
      const row = place && get().marks[place.task];
      const held = place && row?.[place.patch];
      if (isStopped || !place || !row || !held) return;
      const mark = { ...held, ...change(held) };
      set({ marks: get().marks.with(place.task, row.with(place.patch, mark)) });
      save({ task: tasks[place.task]?.place ?? 0, patch: place.patch, ...mark });
    }
    function saveTime() {
      count();
      const ms = unsavedMs;
      unsavedMs = 0;
      if (ms > 0)
        write(places[here()], ({ seconds }) => ({ seconds: Math.round(1000 * seconds + ms) / 1000 }));
    }
    function go(task: number, patch?: number) {
      const row = get().marks[task];
      const to = patch ?? Math.max(0, row?.findIndex((mark) => !isJudged(mark)) ?? 0);
      if (!row?.[to] || (task === get().task && to === get().patch)) return;
      saveTime();
      set({ task, patch: to });
    }

    return {
      marks,
      task: tasks.length - 1,
      patch: null,
      ...places.find((place) => isOpen(marks, place)),
      // Judgements from before a restart can be taken back too, the last task's first.
      undos: places.filter((place) => !isOpen(marks, place)).map((place) => ({ ...place, accepted: null })),
      go,
      saveTime,
      step(by) {
        const to =
          get().patch === null ? places.findLast(({ task }) => task === get().task) : places[here() + by];
        if (to) go(to.task, to.patch);
      },
      judge(accepted) {
        const at = here();
        const place = places[at];
        if (!place) return;
        const before = get().marks[place.task]?.[place.patch]?.accepted ?? null;
        write(place, () => ({ accepted }));
        saveTime();
        const own = places.filter(({ task }) => task === place.task);
        const onward = [...own.slice(place.patch), ...own, ...places.slice(at), ...places];
        const next = onward.find((each) => isOpen(get().marks, each)) ?? { patch: null };
        set({ ...next, undos: [...get().undos, { ...place, accepted: before }] });
      },
      undo() {
        const last = get().undos.at(-1);
        if (!last) return;
        go(last.task, last.patch);
        write(last, () => ({ accepted: last.accepted }));
        set({ undos: get().undos.slice(0, -1) });
      },
      stop() {
        saveTime();
        isStopped = true;
      },
      stir() {
        count();
        stirred = now();
      },
      rest() {
        saveTime();
        stirred = null;
      },
    };
  });
}

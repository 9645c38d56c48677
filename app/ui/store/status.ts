import type { Outcome } from '../../bridge';
import type { Progress } from '../../core/base';
import type { Slice } from './slice';

interface Job {
  id: string;
  title: string;
  progress: Progress | null;
}

interface Message {
  id: string;
  kind: 'fault' | 'note' | 'done';
  text: string;
  /** The action that this message is about. A later message about the same action replaces it. */
  about?: string;
  /** Whether it stays when another report is opened, because its work belongs to no report. */
  lasts?: boolean;
  retry?: () => void;
}

const DONE_MESSAGE_MS = 5000;

export interface StatusSlice {
  jobs: Job[];
  messages: Message[];
  /** Shows slow work with its progress, and hands its result to `onDone`. A failure offers to try again. */
  runJob: <T>(
    title: string,
    start: (job: string) => Promise<Outcome<T>>,
    onDone: (value: T) => void,
  ) => Promise<void>;
  setProgress: (job: string, progress: Progress) => void;
  say: (message: Omit<Message, 'id'>) => void;
  sayFault: (text: string, about?: string) => void;
  /** Says why an action failed, or what `done` makes of its result. */
  sayOutcome: <T>(about: string, outcome: Outcome<T>, done?: (value: T) => string) => void;
  dismiss: (id: string) => void;
  /** Dismisses the error about an action that has since succeeded. */
  retract: (about: string) => void;
}

export const statusSlice: Slice<StatusSlice> = (set, get) => ({
  jobs: [],
  messages: [],
  runJob: async (title, start, onDone) => {
    const id = crypto.randomUUID();
    set({ jobs: [...get().jobs, { id, title, progress: null }] });
    const outcome = await start(id).finally(() => set({ jobs: get().jobs.filter((job) => job.id !== id) }));
    if (outcome.status === 'done') {
      get().retract(title);
      onDone(outcome.value);
    }
    if (outcome.status === 'failed') {
      get().say({
        kind: 'fault',
        about: title,
        text: outcome.message,
        retry: () => void get().runJob(title, start, onDone),
      });
    }
  },
  setProgress: (id, progress) =>
    set({ jobs: get().jobs.map((job) => (job.id === id ? { ...job, progress } : job)) }),
  say: (message) => {
    const id = crypto.randomUUID();
    if (message.about) get().retract(message.about);
    set({ messages: [...get().messages.filter(({ text }) => text !== message.text), { ...message, id }] });
    if (message.kind === 'done') setTimeout(() => get().dismiss(id), DONE_MESSAGE_MS);
  },
  sayFault: (text, about) => get().say({ kind: 'fault', about, text }),
  sayOutcome: (about, outcome, done) => {
    if (outcome.status === 'failed') get().sayFault(outcome.message, about);
    if (outcome.status === 'done' && done) get().say({ kind: 'done', about, text: done(outcome.value) });
  },
  retract: (about) => set({ messages: get().messages.filter((message) => message.about !== about) }),
  dismiss: (id) => set({ messages: get().messages.filter((message) => message.id !== id) }),
});

import { useState } from 'react';

export type TextBox = HTMLInputElement | HTMLTextAreaElement;

interface Draft {
  /** Whether the box holds text that has not taken effect. */
  isPending: boolean;
  /** Takes that text back, or brings it back. Returns false if there is none. */
  travel: (direction: 'undo' | 'redo') => boolean;
}

interface State {
  draft: string | null;
  /** The draft that an undo took back, and the value that it was typed over. */
  undone: { text: string | null; over: string } | null;
}

const drafts = new WeakMap<Element, Draft>();

/** Undefined for a box that does not stand for a value, such as a search box. */
export const draftIn = (box: Element | null): Draft | undefined => (box ? drafts.get(box) : undefined);

/** The text typed over `value`, or null while the box shows the value itself. `ref` goes on the box. */
export function useDraft(value: string) {
  const [{ draft, undone }, set] = useState<State>({ draft: null, undone: null });
  const isPending = draft !== null;
  const travel = (direction: 'undo' | 'redo') => {
    const can = direction === 'undo' ? isPending : undone?.over === value;
    if (can)
      set(
        direction === 'undo'
          ? { draft: null, undone: { text: draft, over: value } }
          : { draft: undone?.text ?? null, undone: null },
      );
    return can;
  };
  return {
    draft,
    // Discard a draft that equals the value, or it would remain after an undo changes the value.
    setDraft: (text: string | null) => set({ draft: text === value ? null : text, undone: null }),
    ref: (box: TextBox | null) => {
      if (box) drafts.set(box, { isPending, travel });
    },
  };
}

/** The props of a text area that takes effect when it is left. */
export function useDraftBox(value: string, onCommit: (text: string) => void) {
  const { draft, setDraft, ref } = useDraft(value);
  const onBlur = () => {
    if (draft !== null) onCommit(draft);
    setDraft(null);
  };
  const onChange = (event: { target: TextBox }) => setDraft(event.target.value);
  return { ref, value: draft ?? value, onChange, onBlur };
}

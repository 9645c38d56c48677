import type { TypedText } from '../../report/results/saved';
import { draftIn, type TextBox } from '../components/draft';
import { store } from './store';
import type { Screen } from './view';

const BOXES = 'textarea, input:is([type=text], :not([type]))';
const LOOKS = 20;
const LOOK_MS = 100;

export const isTyping = (): boolean =>
  document.activeElement?.matches(`${BOXES}, input[type=search]`) ?? false;

/** Applies the text that is being typed. A field takes effect when it loses the focus, so this sends it that event. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!isTyping() || !(field instanceof HTMLElement)) return;
  // blur() would not do: it sends no event while a menu or another window has the focus.
  field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
}

const labelOf = (box: TextBox) => box.labels?.[0]?.textContent ?? box.ariaLabel ?? '';
const boxesCalled = (label: string) =>
  Array.from(document.querySelectorAll<TextBox>(BOXES)).filter((box) => labelOf(box) === label);

let lastBox: TextBox | null = null;

/** What the box that was last typed in holds, and the report does not. */
export function typedText(): TypedText | undefined {
  const box = lastBox;
  if (!box?.isConnected || box.value === '' || draftIn(box)?.isPending === false) return undefined;
  const label = labelOf(box);
  return {
    screen: JSON.stringify(store().screen),
    label,
    nth: boxesCalled(label).indexOf(box),
    text: box.value,
  };
}

/** Calls `onChange` whenever `typedText` has another answer. Gives the way to make it look again. */
export function watchTyping(onChange: () => void): () => void {
  let known: string | undefined;
  const look = () => {
    const text = typedText()?.text;
    if (text !== known) onChange();
    known = text;
  };
  addEventListener('input', ({ target }) => {
    if (target instanceof Element && target.matches(BOXES)) lastBox = target as TextBox;
  });
  // It looks once the event has been handled, since that may apply the text or close its box.
  const lookSoon = () => void setTimeout(look);
  for (const type of ['input', 'focusout', 'keyup', 'click']) addEventListener(type, lookSoon, true);
  return lookSoon;
}

/** Puts recovered text back into its box, or into a notice if that box is in a dialog or a fold. */
export async function restoreTyping({ screen, label, nth, text }: TypedText): Promise<void> {
  store().show(JSON.parse(screen) as Screen);
  // The screen renders over several frames and does not signal when it is done.
  for (let look = 0; look < LOOKS; look++) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    const box = boxesCalled(label)[nth];
    box?.focus();
    if (box !== document.activeElement) continue;
    box.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else types into a box as the user would.
    if (document.execCommand('insertText', false, text)) return;
  }
  store().say({
    kind: 'fault',
    lasts: true,
    text: `When Carryover stopped, you were typing this in “${label}”: ${text}`,
  });
}

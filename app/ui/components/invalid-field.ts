// A box that refused its text still holds its old value, which a form's main button must not act on.
import type { MouseEvent } from 'react';

/** Gives the focus to such a box, and says whether there was one. */
export function focusInvalidField(form: ParentNode | null): boolean {
  const refused = form?.querySelector<HTMLElement>('[aria-invalid=true]');
  refused?.focus();
  return !!refused;
}

/** For a form's `onClickCapture`. */
export function blockWhileInvalid(event: MouseEvent<HTMLElement>): void {
  const isMain = event.target instanceof Element && event.target.closest('.primary') !== null;
  if (isMain && focusInvalidField(event.currentTarget)) event.stopPropagation();
}

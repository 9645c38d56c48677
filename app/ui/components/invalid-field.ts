// A field with invalid text still holds its old value, so a form must not be submitted until it is corrected.
import type { MouseEvent } from 'react';

/** Focuses the first invalid field, and returns whether there was one. */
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

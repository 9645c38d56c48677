import * as Dialog from '@radix-ui/react-dialog';
import { type ReactNode, useState } from 'react';
import { focusedControl, returnFocus } from './focus';
import { blockWhileInvalid } from './invalid-field';

interface Props {
  title: string;
  description: string;
  onClose: () => void;
  /** The buttons; a lone Close by default. */
  actions?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/**
 * Focuses the dialog itself, so that a screen reader starts at the title and a stray key cannot change the first
 * field.
 */
function focusDialog(event: Event) {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}

export function Modal({ title, description, onClose, actions, wide, children }: Props) {
  const [opener] = useState(focusedControl);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content
          className={wide ? 'modal wide' : 'modal'}
          onClickCapture={blockWhileInvalid}
          onOpenAutoFocus={focusDialog}
          // A stray click must not throw away what was typed.
          onPointerDownOutside={(event) => actions && event.preventDefault()}
          onCloseAutoFocus={() => returnFocus(opener)}
        >
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Description className="muted">{description}</Dialog.Description>
          {children && (
            <div className="modal-body" tabIndex={0} role="group" aria-label={title}>
              {children}
            </div>
          )}
          <div className="buttons end">
            {actions ?? <Dialog.Close className="button">Close</Dialog.Close>}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

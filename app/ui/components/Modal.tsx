import * as Dialog from '@radix-ui/react-dialog';
import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { focusedControl, returnFocus } from './focus';
import { blockWhileInvalid } from './invalid-field';

interface Props {
  title: string;
  description: string;
  onClose: () => void;
  /** The main button, which gets a Cancel button beside it. */
  confirm?: { label: string; onClick: () => void; disabled?: boolean };
  /** Any other buttons. With neither, the dialog has a Close button. */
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

export function Modal({ title, description, onClose, confirm, actions, wide, children }: Props) {
  const [opener] = useState(focusedControl);
  const hasButtons = Boolean(confirm ?? actions);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="overlay" />
        <Dialog.Content
          className={wide ? 'modal wide' : 'modal'}
          onClickCapture={blockWhileInvalid}
          onOpenAutoFocus={focusDialog}
          // A stray click must not throw away what was typed.
          onPointerDownOutside={(event) => hasButtons && event.preventDefault()}
          onCloseAutoFocus={() => returnFocus(opener)}
        >
          <Dialog.Title>{title}</Dialog.Title>
          <Dialog.Description className="muted">{description}</Dialog.Description>
          {children && (
            <div className="modal-body stack" tabIndex={0} role="group" aria-label={title}>
              {children}
            </div>
          )}
          <div className="buttons end">
            {actions}
            {!hasButtons && <Dialog.Close className="button">Close</Dialog.Close>}
            {confirm && (
              <>
                <Dialog.Close className="button">Cancel</Dialog.Close>
                <Button primary disabled={confirm.disabled} onClick={confirm.onClick}>
                  {confirm.label}
                </Button>
              </>
            )}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

import type { ReactNode } from 'react';
import { Bullets } from '../../components/layout';
import { Modal } from '../../components/Modal';

interface Props {
  title: string;
  consent: { commands: readonly { label: string; command: string }[]; notes: readonly string[] };
  /** The label of the button that agrees. */
  action: string;
  children?: ReactNode;
  onAgree: () => void;
  onClose: () => void;
}

/** Shows every command in full before any of them runs. Agreeing also closes it. */
export function ConsentDialog({ title, consent, action, children, onAgree, onClose }: Props) {
  const agree = () => {
    onAgree();
    onClose();
  };
  return (
    <Modal
      wide
      title={title}
      description="These commands will run on this computer."
      onClose={onClose}
      confirm={{ label: action, onClick: agree }}
    >
      <dl className="command-list">
        {consent.commands.map(({ label, command }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              <code>{command}</code>
            </dd>
          </div>
        ))}
      </dl>
      <Bullets items={consent.notes} />
      {children}
    </Modal>
  );
}

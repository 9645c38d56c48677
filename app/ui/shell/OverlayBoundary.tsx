import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/base';
import { store } from '../store/store';

interface Props {
  /** What a message calls the overlay, such as "The slides". */
  name: string;
  close: () => void;
  retry?: () => void;
  children: ReactNode;
}

/** Closes a dialog or the slides if drawing them fails, and says so. Their own close button would be gone with them. */
export class OverlayBoundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch(error: unknown) {
    const { name, close, retry } = this.props;
    close();
    store().say({
      kind: 'fault',
      text: `${name} could not be drawn. That is a bug in Carryover, and nothing of yours is lost. For a bug report: ${messageOf(error)}`,
      ...(retry && { retry }),
    });
    this.setState({ failed: false });
  }

  override render() {
    return this.state.failed ? null : this.props.children;
  }
}

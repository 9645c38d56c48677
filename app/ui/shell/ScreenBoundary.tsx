import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/base';
import { Button } from '../components/Button';

/** Keeps a fault in one screen from taking the window, and the user's work, with it. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { fault: string | null }> {
  override state: { fault: string | null } = { fault: null };

  static getDerivedStateFromError(error: unknown) {
    return { fault: messageOf(error) };
  }

  override render() {
    if (this.state.fault === null) return this.props.children;
    return (
      <div className="screen" role="alert">
        <h1>This screen could not be drawn</h1>
        <p className="lede">
          That is a bug in Carryover. Nothing of yours is lost, and the other screens still work.
        </p>
        <div className="buttons">
          <Button onClick={() => this.setState({ fault: null })}>Try again</Button>
        </div>
        <details className="muted">
          <summary>Details for a bug report</summary>
          {this.state.fault}
        </details>
      </div>
    );
  }
}

import { Component, type ReactNode } from 'react';
import { sendQuietly } from './link';

function report(error: unknown): void {
  const text = error instanceof Error ? `${error.message}\n${error.stack}` : String(error);
  void sendQuietly({ type: 'reportFault', text: text.slice(0, 4000) });
}

export function reportUncaughtErrors(): void {
  // Without `error`, it is only the browser remarking on a resize.
  window.addEventListener('error', ({ error }) => error && report(error));
  window.addEventListener('unhandledrejection', ({ reason }) => report(reason));
}

interface Props {
  /** The children are tried again when this changes. */
  attempt: unknown;
  fallback: ReactNode;
  children: ReactNode;
}

/** Keeps a screen that cannot be drawn from taking the page with it. */
export class ErrorBoundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    report(error);
  }

  override componentDidUpdate(previous: Props, { hasFailed }: { hasFailed: boolean }): void {
    if (hasFailed && previous.attempt !== this.props.attempt) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}

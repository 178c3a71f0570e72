import { Component, type ReactNode } from "react";
import { Trouble } from "../parts/states.tsx";

/** Keeps a view that cannot be drawn from taking the navigation with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    const hint = "Reload the page. If it happens again, it is a fault in Reflexion: please report it.";
    return <Trouble error={{ message: `This view could not be drawn: ${error.message}`, hint }} />;
  }
}

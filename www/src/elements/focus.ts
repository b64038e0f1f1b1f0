// A button that has done its job may vanish. The focus then goes back to the board, or to the figure.

export class Focus {
  #held?: Element | null;
  #usesKeyboard = false;

  /** Runs before a drawing. What was lost in the last one, if that was only measured, is still to be restored. */
  note(root: ShadowRoot): void {
    if (this.#held?.isConnected === false) return;
    this.#held = root.activeElement;
    this.#usesKeyboard = !!this.#held?.matches(':is(button, .waiting):focus-visible');
  }

  restore(root: ShadowRoot, term: number): void {
    const isLost = this.#held?.isConnected === false && !root.activeElement;
    this.#held = undefined;
    if (!isLost) return;
    const home =
      root.querySelectorAll<HTMLElement>('.board')[term] ?? root.querySelector<HTMLElement>('.solo');
    const control = this.#usesKeyboard ? home?.querySelector<HTMLElement>('[tabindex="0"]') : null;
    (control ?? home)?.focus({ preventScroll: true });
  }
}

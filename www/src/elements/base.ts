// What every element needs: the engine, a language, a theme, and fallback content whenever they cannot run.

import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import { whenParsed } from '../dom.ts';
import type { Build } from '../engine/build.ts';
import { asGrundyError, type GrundyError, hostError } from '../engine/error.ts';
import { buildInUse, engineEvents, isEngineLoaded, loadEngine } from '../engine/load.ts';
import { FAILURES } from '../i18n/failures.ts';
import { languageAt, MESSAGES, type Messages } from '../i18n/index.ts';
import { button } from '../panels/controls.ts';
import { errorNote } from '../panels/error-note.ts';
import { choice } from '../state/settings.ts';
import styles from '../styles/element.css';
import { darkScheme, isOnDark, watchBackdrop } from './backdrop.ts';
import { watchListeners } from './listener-errors.ts';

/** In milliseconds. An engine that arrives later is still used. */
const LONGEST_START = 20_000;

/** A figure or a question is measured, drawn, and fitted to its host's height. */
const MOST_DRAWINGS = 5;

/** For a whole page, whose `auto` is the system's. */
export const isDark = (theme: string): boolean =>
  theme === 'dark' || (theme !== 'light' && darkScheme().matches);

export abstract class EngineElement extends LitElement {
  /** @internal */
  static override styles = unsafeCSS(styles);
  /** @internal */
  static override properties: PropertyDeclarations = {
    lang: { noAccessor: true },
    theme: { noAccessor: true },
  };

  #theme: 'auto' | 'light' | 'dark' = 'auto';
  /** @internal */
  protected failure?: GrundyError;
  #connection = new AbortController();
  #isOnDark = false;
  #build?: Build;

  get theme(): 'auto' | 'light' | 'dark' {
    return this.#theme;
  }

  set theme(theme: string | null) {
    this.#theme = choice('theme', theme);
    this.requestUpdate();
  }

  /** @internal */
  protected get t(): Messages {
    return MESSAGES[languageAt(this)];
  }

  /** @internal */
  protected get isDark(): boolean {
    return this.#theme === 'auto' ? this.#isOnDark : this.#theme === 'dark';
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    // The `lang` property writes its own attribute.
    if (name !== 'lang') super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    this.guarded(() => {
      watchListeners(this.renderRoot, (thrown) => this.fail(thrown), signal);
      engineEvents.addEventListener('replaced', () => this.requestUpdate(), { signal });
      watchBackdrop(this, () => this.#lookBehind(), signal);
      this.#lookBehind();
    });
    void this.#awaitEngine();
  }

  /**
   * It is aborted when the element leaves the page.
   * @internal
   */
  protected get untilRemoved(): AbortSignal {
    return this.#connection.signal;
  }

  /**
   * Paper does not wait for an update.
   * @internal
   */
  protected drawAtOnce(): void {
    this.requestUpdate();
    for (let round = 0; round < MOST_DRAWINGS && this.isUpdatePending; round++) this.performUpdate();
  }

  #lookBehind(): void {
    const wasOnDark = this.#isOnDark;
    this.#isOnDark = isOnDark(this);
    if (this.#isOnDark !== wasOnDark) this.requestUpdate();
  }

  async #awaitEngine(): Promise<void> {
    const giveUp = () => this.fail(hostError('engine_unavailable', `> ${LONGEST_START / 1000} s`));
    const timer = setTimeout(giveUp, LONGEST_START);
    try {
      await loadEngine();
      if (this.failure?.code === 'engine_unavailable') this.failure = undefined;
      this.requestUpdate();
    } catch (thrown) {
      this.fail(thrown);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Shows a sentence and the fallback content in place of all else. The state is kept for another try.
   * @internal
   */
  protected fail(thrown: unknown): void {
    if (this.failure) return;
    this.failure = asGrundyError(thrown);
    this.requestUpdate();
    void this.updateComplete.then(() => this.dispatchChange());
  }

  /** @internal */
  protected guarded(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
  }

  /** @internal */
  protected dispatchChange(): void {
    // A script further down the page must not miss the first one.
    whenParsed(() => this.dispatchEvent(new Event('change', { bubbles: true })));
  }

  /** @internal */
  protected abstract content(): TemplateResult;

  /**
   * Runs once the content is on screen.
   * @internal
   */
  protected abstract drawn(changed: PropertyValues): void;

  /**
   * Runs before the first update with a fuller engine, which may do what the last one refused.
   * @internal
   */
  protected abstract engineReplaced(): void;

  /** @internal */
  protected override willUpdate(): void {
    const earlier = this.#build;
    this.#build = buildInUse();
    if (earlier && earlier !== this.#build) this.engineReplaced();
  }

  get #isRunning(): boolean {
    return isEngineLoaded() && !this.failure;
  }

  /** @internal */
  protected override performUpdate(): void {
    this.guarded(() => super.performUpdate());
  }

  /** @internal */
  protected override updated(changed: PropertyValues): void {
    if (this.#isRunning) this.drawn(changed);
  }

  /** @internal */
  protected override render(): TemplateResult {
    const isApart = this.isDark !== this.#isOnDark;
    return html`<div
      class="themed frame ${this.isDark ? 'dark' : ''} ${isApart ? 'apart' : ''}"
      lang=${this.t.language}
    >
      ${this.#isRunning ? this.content() : this.#fallback()}
    </div>`;
  }

  /**
   * What is shown until the engine has started.
   * @internal
   */
  protected waiting(): TemplateResult {
    return html`<slot><p class="note">${this.t.loading}</p></slot>`;
  }

  #fallback(): TemplateResult {
    const { t, failure } = this;
    if (!failure) return this.waiting();
    const tryAgain = () => {
      this.failure = undefined;
      this.requestUpdate();
      void this.updateComplete.then(() => this.failure ?? this.dispatchChange());
    };
    const isUnavailable = failure.code === 'engine_unavailable';
    return html`<div class="failed">
        ${errorNote(t, failure)}
        ${isUnavailable ? html`<p class="note">${FAILURES[t.language].floor}</p>` : nothing}
        ${isEngineLoaded() ? button(t.tryAgain, tryAgain) : nothing}
      </div>
      <slot></slot>`;
  }
}

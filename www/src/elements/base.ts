// What both elements need: the engine, a language, a theme, and fallback content until they run.

import { html, LitElement, type PropertyDeclarations, type TemplateResult, unsafeCSS } from 'lit';
import { GrundyError } from '../engine/error.ts';
import { isEngineLoaded, loadEngine } from '../engine/load.ts';
import { languageOf, MESSAGES, type Messages } from '../i18n/index.ts';
import { errorNote } from '../panels/error-note.ts';
import { choice } from '../state/settings.ts';
import styles from '../styles/element.css';

const darkScheme = () => matchMedia('(prefers-color-scheme: dark)');

export const isDark = (theme: string): boolean =>
  theme === 'dark' || (theme !== 'light' && darkScheme().matches);

function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const outside = () => (root instanceof ShadowRoot ? inheritedLanguage(root.host) : '');
  return element.closest('[lang]')?.getAttribute('lang') ?? outside();
}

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
  #connection?: AbortController;

  get theme(): 'auto' | 'light' | 'dark' {
    return this.#theme;
  }

  set theme(theme: string | null) {
    this.#theme = choice('theme', theme);
    this.requestUpdate();
  }

  /** @internal */
  protected get t(): Messages {
    return MESSAGES[languageOf(inheritedLanguage(this))];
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
    this.#connection = new AbortController();
    darkScheme().addEventListener('change', () => this.requestUpdate(), { signal: this.#connection.signal });
    void loadEngine()
      .catch((error: GrundyError) => {
        this.failure = error;
        void this.updateComplete.then(() => this.dispatchChange());
      })
      .then(() => this.requestUpdate());
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** @internal */
  protected dispatchChange(): void {
    const dispatch = () => this.dispatchEvent(new Event('change', { bubbles: true }));
    // A script further down the page must not miss the first one.
    if (document.readyState === 'loading')
      document.addEventListener('readystatechange', dispatch, { once: true });
    else dispatch();
  }

  /** @internal */
  protected abstract content(): TemplateResult;

  /** @internal */
  protected override render(): TemplateResult {
    const { t } = this;
    let content;
    try {
      content = isEngineLoaded() ? this.content() : this.#fallback(this.failure);
    } catch (error) {
      if (!(error instanceof GrundyError)) throw error;
      content = this.#fallback(error);
    }
    return html`<div class="themed frame ${isDark(this.#theme) ? 'dark' : ''}" lang=${t.language}>
      ${content}
    </div>`;
  }

  #fallback(error: GrundyError | undefined): TemplateResult {
    return html`${error && errorNote(this.t, error)}<slot
        >${error ? undefined : html`<p class="note">${this.t.loading}</p>`}</slot
      >`;
  }
}

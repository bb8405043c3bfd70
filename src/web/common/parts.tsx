import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { framed } from './page-config.js';
import type { Action } from './hooks.js';
import { t } from './messages.js';
import { useOutOfSight } from './out-of-sight.js';

export const Refusal = ({ text }: { text?: string }): JSX.Element | null =>
  text ? (
    <p class="refusal" role="alert">
      {text}
    </p>
  ) : null;

/** In a frame, a plain `focus()` would take the focus from the host page, and scroll it. */
export function moveFocus(element: HTMLElement | null | undefined, { preventScroll = false } = {}): void {
  if (!element || (framed && !document.hasFocus())) return;
  element.focus({ preventScroll: preventScroll || framed });
  if (preventScroll || !framed) return;
  // A frame of a fixed height still scrolls itself.
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) scrollBy(0, Math.min(top, Math.max(0, bottom - innerHeight)));
}

/** As a `ref`: takes the focus on appearing. */
export const takeFocus = (element: HTMLElement | null): void => queueMicrotask(() => moveFocus(element));

/** As a `ref`: takes the focus if the last step removed what had it, so that keyboards and screen readers keep up. */
export function catchFocus(element: HTMLElement | null): void {
  // The element is not on the page yet, and the old step may not have left it.
  queueMicrotask(() => document.activeElement === document.body && document.hasFocus() && moveFocus(element));
}

/** The heading of a step. */
export const Title = ({
  as: Heading = 'h1',
  children,
}: {
  as?: 'h1' | 'h2';
  children: ComponentChildren;
}): JSX.Element => (
  <Heading class="who" ref={catchFocus} tabIndex={-1}>
    {children}
  </Heading>
);

/** The heading of a view that has yet to load, or has failed to. */
export const WaitingTitle = ({ hasFailed }: { hasFailed: boolean }): JSX.Element => (
  <h1 class="waiting">{hasFailed ? t('play.cannot-open') : t('page.getting-ready')}</h1>
);

export const Field = ({ label, children }: { label: string; children: ComponentChildren }): JSX.Element => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

export const readFormFields = (form: HTMLFormElement): Record<string, string> =>
  Object.fromEntries(new FormData(form)) as Record<string, string>;

/** Hands its named fields to `action`, and shows any refusal beneath them. */
export function Form(props: {
  action: Action<[Record<string, string>]>;
  submit: string;
  /** Other buttons, beside the one that submits. */
  others?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <form
      class="form"
      {...props.action.form}
      onSubmit={(event) => {
        event.preventDefault();
        props.action.run(readFormFields(event.currentTarget));
      }}
    >
      {props.children}
      <button class="primary" aria-busy={props.action.busy}>
        {props.submit}
      </button>
      {props.others}
      <Refusal text={props.action.refusal} />
    </form>
  );
}

/** For a code, which must not be corrected, or offered to the next pupil. */
export const CodeInput = ({ value }: { value?: string }): JSX.Element => (
  <input
    name="code"
    class="code"
    defaultValue={value}
    required
    autocomplete="off"
    autocapitalize="characters"
    spellcheck={false}
  />
);

/** Open for as long as it is rendered. */
export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    return () => queueMicrotask(() => catchFocus(opener?.isConnected ? opener : document.querySelector('h1')));
  }, []);
  const unseen = useOutOfSight(true);
  useLayoutEffect(() => unseen && moveFocus(dialog.current!.querySelector('button')), [!unseen]);
  // While it is hidden, `showModal` finds nothing to focus, and so leaves a host page's focus and scroll alone.
  const place = unseen
    ? { ...unseen, maxHeight: `max(6rem, 100% - ${unseen.top} - ${unseen.bottom} - 1.2rem)` }
    : { visibility: framed ? 'hidden' : undefined };
  return (
    <dialog ref={dialog} class="card stack" style={place} aria-labelledby={id} onClose={props.onClose}>
      <div class="row spread">
        <h2 id={id}>
          <bdi>{props.title}</bdi>
        </h2>
        <button type="button" class="quiet" onClick={() => dialog.current!.close()}>
          {t('page.close')}
        </button>
      </div>
      {props.children}
    </dialog>
  );
}

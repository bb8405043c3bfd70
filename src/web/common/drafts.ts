import { useLayoutEffect, useRef } from 'preact/hooks';
import { me } from './account.js';
import { useAction, type Action } from './hooks.js';
import { DRAFTS_KEY, recallJson } from './storage.js';
import { createTabSignal } from './tab-signal.js';

interface KeptDrafts {
  owner?: string;
  drafts: Record<string, unknown>;
}

/** Version 0.2.0 stored a pasted register whole, private columns and all, under such a name. */
const WHOLE_REGISTER = /^class-list-(?!sent-)/;

function dropWholeRegisters({ owner, drafts }: KeptDrafts): KeptDrafts {
  return { owner, drafts: Object.fromEntries(Object.entries(drafts).filter(([name]) => !WHOLE_REGISTER.test(name))) };
}

/** What has been typed but not saved, by name. It outlasts a reload, but not the tab or its owner's signing out. */
const kept = createTabSignal<KeptDrafts>(DRAFTS_KEY, { drafts: {} });
kept.value = dropWholeRegisters(kept.value);
me.subscribe((now) => {
  if (now !== undefined && now?.id !== kept.peek().owner) kept.value = { owner: now?.id, drafts: {} };
});
// The frames of one page share their tab's storage, and each would otherwise write over the others' drafts.
addEventListener('storage', ({ key }) => {
  if (key !== DRAFTS_KEY) return;
  const stored = recallJson(DRAFTS_KEY, kept.peek(), 'sessionStorage');
  if (stored.owner === kept.peek().owner) kept.value = stored;
});

export function keepDraft(name: string, draft: unknown): void {
  const { owner, drafts } = kept.peek();
  kept.value = { owner, drafts: { ...drafts, [name]: draft } };
}

/** A component that calls this is drawn again when any draft changes. */
export const readDraft = <Draft>(name: string): Draft | undefined => kept.value.drafts[name] as Draft | undefined;

export const forgetDraft = (name: string): void => keepDraft(name, undefined);

/** Like `useState`, for JSON. Its name should hold the id of what it is about. */
export const useDraft = <Draft>(name: string, initial: Draft): [Draft, (draft: Draft) => void] => [
  readDraft<Draft>(name) ?? initial,
  (draft) => keepDraft(name, draft),
];

/** The fields of a form that have been touched, by their names. */
export type Typed = Record<string, string | boolean>;

/**
 * An action for a `Form`, whose named fields are a draft until it succeeds. Fields that have not been touched go on
 * following their defaults. Never use it for a code.
 */
export function useDraftAction(
  name: string,
  act: (form: Record<string, string>) => Promise<unknown>,
): Action<[Record<string, string>]> {
  const ref = useRef<HTMLFormElement>(null);
  const typed = readDraft<Typed>(name);
  useLayoutEffect(() => {
    for (const [field, value] of Object.entries(typed ?? {})) {
      const control = ref.current?.elements.namedItem(field) as HTMLInputElement | null | undefined;
      if (!control) continue;
      if (typeof value === 'boolean') control.checked = value;
      else if (control.value !== value) control.value = value;
    }
  });
  function onInput({ target }: Event): void {
    const { name: field, type, checked, value } = target as HTMLInputElement;
    if (field) keepDraft(name, { ...typed, [field]: type === 'checkbox' ? checked : value });
  }
  const action = useAction(async (form: Record<string, string>) => {
    await act(form);
    forgetDraft(name);
    ref.current?.reset();
  });
  return { ...action, form: { ref, onInput } };
}

// A launch is kept with its entry of the history, which outlasts a reload even in a frame that has no storage.

import { effect } from '@preact/signals';
import { signInWithToken, me } from '../common/account.js';
import { api, createRefusal, must, type Schemas } from '../common/api.js';
import { pageConfig } from '../common/page-config.js';
import { setLanguageInAddress } from '../common/language.js';
import { t } from '../common/messages.js';
import { navigate, readHistoryState } from '../common/router.js';
import { setQueryParams, enterPreviewMode } from '../play/query-params.js';
import { takeBinding, type RoundTrip } from './binding.js';
import { requestFrameHeight } from './platform.js';
import { toPreviewQuery } from './preview.js';

export type Launched = Schemas['Launched'];

export async function finishLaunch(trip: RoundTrip & { idToken: string }): Promise<Launched> {
  const { state, idToken } = trip;
  const binding = await takeBinding(trip);
  if (!binding) throw createRefusal(t('launch.visit.no-binding'));
  const launched = await must(
    api.POST('/v1/lti/launches', { body: { state, idToken, binding, deviceLocale: navigator.language } }),
  );
  const given = launched.practice
    ? toPreviewQuery(launched.practice)
    : { assignment: launched.assignmentId ?? undefined };
  // `getGivenFields` reads `given` from the history. This also makes a reload a GET, which posts no used token.
  setQueryParams(given, { given, launched });
  // The platform is not asked again on a reload.
  if (pageConfig.languageGiven) setLanguageInAddress(pageConfig.locale);
  return enterLaunch(launched);
}

/** Only a reload carries on. Whoever comes by Back, or reopens a closed tab, may be the device's next user. */
export async function resumeLaunch(): Promise<Launched | undefined> {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const launched = readHistoryState<{ launched?: Launched }>()?.launched;
  if (launched && arrival?.type === 'reload') return enterLaunch(launched);
  forgetLaunch();
}

async function enterLaunch(launched: Launched): Promise<Launched> {
  if (launched.role !== 'pupil') enterPreviewMode();
  await signInWithToken(launched.token);
  effect(() => void (me.value === null && forgetLaunch()));
  // Back may also bring the whole page out of the browser's cache.
  addEventListener('pagehide', ({ persisted }) => persisted && void signInWithToken(undefined));
  requestFrameHeight();
  return launched;
}

/** So that a notice which has been dismissed does not come back with a reload. */
export function forgetNotice(): void {
  const state = readHistoryState<{ launched: Launched }>()!;
  state.launched.notice = null;
  navigate({ state }, { replace: true });
}

const forgetLaunch = (): void => navigate({ state: null }, { replace: true });

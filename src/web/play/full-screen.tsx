import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../common/icon.js';
import { t } from '../common/messages.js';

/** Before 16.4, Safari has only the prefixed names. An iPhone has neither. */
interface Screen {
  fullscreenEnabled?: boolean;
  fullscreenElement?: Element | null;
  exitFullscreen?(): Promise<void>;
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  documentElement: { requestFullscreen?(): Promise<void>; webkitRequestFullscreen?(): void };
}

const OUTWARDS = 'M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15';
const INWARDS = 'M4 9H9V4M15 4V9H20M20 15H15V20M9 20V15H4';

const page: Screen = document;
const full = signal(false);

for (const type of ['fullscreenchange', 'webkitfullscreenchange'])
  document.addEventListener(type, () => {
    full.value = Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
    document.documentElement.classList.toggle('full-screen', full.value);
  });

function toggle(): void {
  const root = page.documentElement;
  const change = full.value
    ? (page.exitFullscreen ?? page.webkitExitFullscreen)!.call(page)
    : (root.requestFullscreen ?? root.webkitRequestFullscreen)!.call(root);
  // A refusal leaves the page as it was, and the button true.
  Promise.resolve(change).catch(console.warn);
}

/** Nothing, where the device or the host's frame does not allow it. */
export function FullScreen(): JSX.Element | null {
  if (!(page.fullscreenEnabled ?? page.webkitFullscreenEnabled)) return null;
  const label = full.value ? t('play.full-screen.leave') : t('play.full-screen.enter');
  return (
    <button class="tool" aria-label={label} title={label} onClick={toggle}>
      <Icon path={full.value ? INWARDS : OUTWARDS} />
      <span>{label}</span>
    </button>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES } from '../../generated/languages.js';
import { Icon } from './icon.js';
import { chooseLanguage } from './language.js';
import { markedUp, currentWords, t } from './messages.js';
import { Dialog, Refusal } from './parts.js';

const GLOBE = 'M3 12A9 9 0 0 0 21 12A9 9 0 0 0 3 12H21M12 3C7 8 7 16 12 21C17 16 17 8 12 3';

/** A globe, and each language by its own name, for someone who cannot read the page as it is. */
export function LanguageMenu(): JSX.Element {
  const [open, setOpen] = useState(false);
  const label = t('page.language');
  return (
    <>
      <button
        class="quiet language-switch"
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon path={GLOBE} />
      </button>
      {open && <Languages onClose={() => setOpen(false)} />}
    </>
  );
}

function Languages({ onClose }: { onClose: () => void }): JSX.Element {
  const [failed, setFailed] = useState(false);
  const current = currentWords.value.language;
  return (
    <Dialog title={t('page.language')} onClose={onClose}>
      <div class="row">
        {Object.entries(LANGUAGES).map(([language, { name }]) => (
          <button
            class="choice"
            lang={language}
            aria-pressed={language === current}
            onClick={() => void chooseLanguage(language).then(onClose, () => setFailed(true))}
          >
            {name}
          </button>
        ))}
      </div>
      <Refusal text={failed ? t('page.language.not-loaded') : undefined} />
      <p class="hint">
        {t('page.language.note')}{' '}
        {markedUp('page.language.correction', { file: <code>{`src/messages/${current}.json`}</code> })}
      </p>
    </Dialog>
  );
}

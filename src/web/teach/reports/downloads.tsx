import type { JSX } from 'preact';
import { api, must, type Schemas } from '../../common/api.js';
import { t } from '../../common/messages.js';
import { CsvButton } from './csv-button.js';

export function Downloads({ assignment: { id, title } }: { assignment: Schemas['Assignment'] }): JSX.Element {
  const path = { id };
  return (
    <div class="row">
      <CsvButton
        label={t('teach.results.download')}
        name={title}
        read={(asCsv, locale) =>
          must(api.GET('/v1/assignments/{id}/results', { params: { path, query: { locale } }, ...asCsv }))
        }
      />
      {[true, false].map((names) => (
        <CsvButton
          label={t('teach.data.download', { names })}
          name={t('teach.data.file', { title, names })}
          read={(asCsv, locale) =>
            must(api.GET('/v1/assignments/{id}/data', { params: { path, query: { locale, names } }, ...asCsv }))
          }
        />
      ))}
    </div>
  );
}

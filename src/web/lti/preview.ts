import { navigate } from '../common/router.js';
import { FIELDS, clearFields, type Fields } from '../play/fields.js';

type PreviewSettings = { game?: string; preset?: string; rules?: object; realDice?: boolean | null };

export const toPreviewQuery = ({ game, preset, rules, realDice }: PreviewSettings): Fields => ({
  view: 'preview',
  game,
  preset,
  rules: JSON.stringify(rules),
  dice: realDice ? 'real' : undefined,
});

/** The path stays as it is, so that leaving the preview returns to the view that opened it. */
const replaceQuery = (fields: Fields): void => navigate({ query: { ...clearFields(FIELDS), ...fields } });

export const previewSetup = (setup: PreviewSettings): void => replaceQuery(toPreviewQuery(setup));

export const previewAssignment = (id: string): void => replaceQuery({ view: 'preview', assignment: id });

export const leavePreview = (): void => replaceQuery({});

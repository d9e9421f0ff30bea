// `breaker new` writes a project's own numbers in place of this file.
import { checklist } from '../../../tools/assignments/three-turns/checklist';
import { settingsOf } from '../../../tools/marker/Checklist';

export const SETTINGS: any = settingsOf({ checklist, settings: {} });

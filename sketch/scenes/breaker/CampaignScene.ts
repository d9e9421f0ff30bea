import type { Stage } from '../Scene';
import { BreakerScene } from './BreakerScene';

export class CampaignScene extends BreakerScene {
  constructor(stage: Stage) {
    super(stage, [...stage.campaign.values()]);
  }
}

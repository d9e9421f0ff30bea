// The sizes of a game's parts in its own pixels, beside those that are set.
import { FIELD_HEIGHT, type Bounds } from '../../marker/observations';
import type { BreakoutEvidence } from './BreakoutEvidence';
import { breakerSettings } from './settings';

/** A border may add a pixel on each side. */
const TOLERANCE = 2.1;

type Size = Pick<Bounds, 'w' | 'h'>;

export interface MeasuredSize {
  part: 'field' | 'paddle' | 'ball' | 'brick';
  set: Size;
  /** Nothing, if the part was not picked out. */
  seen?: Size;
  isRight: boolean;
  /** It would be right if the field were as high as is set. */
  isInProportion: boolean;
}

export const sizeText = ({ w, h }: Size): string => `${Math.round(w)}×${Math.round(h)}`;

export function measuredSizes(evidence: BreakoutEvidence): MeasuredSize[] {
  const settings = breakerSettings(evidence.settings);
  const scene = evidence.last('scene');
  const [paddle, ball, { brick }] = [evidence.paddle, evidence.last('ball'), evidence];
  // A still thing that only looks like a paddle may be a button on a title screen.
  if (!scene || !(paddle?.control || ball)) return [];

  // A size may be right as the game gave it, or as the canvas shows it.
  const given = [paddle?.shape, ball?.shape, brick].flatMap((shape) =>
    shape ? 1 / shape.scale : [],
  );
  const scales = [...given, scene.pixelsPerUnit];
  const isNear = (pixels: number, set: number): boolean => Math.abs(pixels - set) <= TOLERANCE;
  const scale =
    scales.find((each) => isNear(each * FIELD_HEIGHT, settings.fieldHeight)) ?? scales[0]!;

  const measure = (
    part: MeasuredSize['part'],
    units: Size | undefined,
    w: number,
    h: number,
  ): MeasuredSize => {
    const fits = (by: number): boolean =>
      !!units && isNear(units.w * by, w) && isNear(units.h * by, h);
    return {
      part,
      set: { w, h },
      seen: units && { w: units.w * scale, h: units.h * scale },
      isRight: fits(scale),
      isInProportion: fits(settings.fieldHeight / FIELD_HEIGHT),
    };
  };
  const measurePaddle = (units?: Size): MeasuredSize =>
    measure('paddle', units, settings.paddleWidth, settings.paddleHeight);
  // A game may resize its paddle in play, even before it has answered.
  const atFirst = evidence
    .all('paddle')
    .filter(({ parts, shape }) => !parts && shape.paint === paddle?.shape.paint)
    .map(({ shape }) => measurePaddle(shape))
    .find(({ isRight }) => isRight);
  return [
    measure(
      'field',
      { w: scene.width, h: FIELD_HEIGHT },
      settings.fieldWidth,
      settings.fieldHeight,
    ),
    atFirst ?? measurePaddle(scene.paddle),
    measure('ball', ball?.shape, settings.ballSize, settings.ballSize),
    measure('brick', brick, settings.brickWidth, settings.brickHeight),
  ];
}

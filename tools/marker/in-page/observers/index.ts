import { CanvasObserver } from './canvas/CanvasObserver';
import { ElementObserver } from './elements/ElementObserver';
import type { ObserverClass } from './Observer';

/** One for each way of drawing. The first that finds a field in the page is believed. */
export const OBSERVERS: ObserverClass[] = [CanvasObserver, ElementObserver];

export const isShown = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/** Every element that matches, in shadow trees too. */
export function findAll(selector: string, root: ParentNode = document): HTMLElement[] {
  const hosts = [...root.querySelectorAll('*')].flatMap((element) => element.shadowRoot ?? []);
  return [
    ...root.querySelectorAll<HTMLElement>(selector),
    ...hosts.flatMap((shadow) => findAll(selector, shadow)),
  ];
}

/** What the page's elements show besides their text: pictures, frames, values, and words from CSS. */
export function fittingsOfPage(): string[] {
  return findAll('body, body *')
    .filter(isShown)
    .flatMap((element) => [
      getComputedStyle(element).backgroundImage,
      ...['::before', '::after'].map((part) => getComputedStyle(element, part).content),
      ...['src', 'value'].map((name) => String(Reflect.get(element, name) ?? 'none')),
    ]);
}

/** Fades and slides run on the real clock, so they are taken to their ends. Endless ones are held. */
export function finishAnimations(root: DocumentOrShadowRoot = document): void {
  for (const animation of root.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    else if (animation.playState === 'running') {
      animation.pause();
      animation.currentTime = 0;
    }
  }
}

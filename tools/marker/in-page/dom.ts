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

/** The addresses of the pictures that the page's elements show. */
export function picturesInPage(): string[] {
  return findAll('body, body *')
    .filter(isShown)
    .map((each) => (each instanceof Image ? each.src : getComputedStyle(each).backgroundImage));
}

/** Fades and slides run on the real clock, so they are taken to their ends. Endless ones are held. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    else if (animation.playState === 'running') {
      animation.pause();
      animation.currentTime = 0;
    }
  }
}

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

/**
 * The first half of a double click may close a menu or put another button under the mouse. The
 * second half was never meant for whatever is there now, so it is dropped.
 */
export function ignoreStrayClicks(): void {
  let first: { control: Element; box: DOMRect } | undefined;
  const check = (event: MouseEvent): void => {
    const control = event.target instanceof Element && event.target.closest('button, a, label');
    if (event.detail === 1) {
      first = control ? { control, box: control.getBoundingClientRect() } : undefined;
    }
    if (event.detail < 2 || !first || control === first.control) return;
    // A phone also counts quick taps on two neighbouring buttons as a double one.
    const { left, right, top, bottom } = first.box;
    if (event.x < left || event.x > right || event.y < top || event.y > bottom) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('mousedown', check, { capture: true });
  addEventListener('click', check, { capture: true });
}

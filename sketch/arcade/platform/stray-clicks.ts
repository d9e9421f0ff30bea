/**
 * The first half of a double click may close a menu or put another button under the mouse. The
 * second half was never meant for whatever is there now, so it is dropped.
 */
export function ignoreStrayClicks(): void {
  let firstControl: Element | null = null;
  const check = (event: MouseEvent): void => {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest('button, a, label');
    if (event.detail === 1) firstControl = control;
    if (event.detail < 2 || !firstControl || control === firstControl) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('mousedown', check, { capture: true });
  addEventListener('click', check, { capture: true });
}

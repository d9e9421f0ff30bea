import { render } from 'preact';
import { App } from './App';

// A button that was clicked would keep the focus, and Space or Enter would press it again.
addEventListener('click', ({ detail, target }) => {
  if (detail > 0) (target as Element).closest<HTMLElement>('button, summary')?.blur();
});

render(<App />, document.body);
